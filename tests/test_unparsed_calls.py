"""A call that is written, but that the parser never sees, is an unresolved call."""

from resolver import check, resolve, split_files


def unresolved(text):
    return [call for each in resolve(split_files(text)).values() for call in each.unresolved]


def test_in_c_macros_that_do_not_parse_and_in_dropped_branches():
    text = """
        #- a.c
        int heat(int a) { return a; }
        int cool(int a) { return a; }
        #define WARM(a, op) do { /* cool(a) */ \\
            heat(a) op 1 op; puts("cool(a)"); \\
          } while (0) ]
        #define LEVEL , cool(1) ]
        void bake(int a) {
        #ifdef FAST
          if (heat(a)) {
        #else
          if (a * cool(a)) {
        #endif
          }
        }
    """
    assert unresolved(text) == [
        (4, "a.c:WARM", "heat"),
        (6, "a.c", "cool"),
        (11, "a.c:bake", "cool"),
    ]


def test_a_declaration_or_dead_code_is_no_call():
    assert not unresolved("""
        #- a.c
        #ifdef WIDE
        char *heat(long a) {
        #elif NARROW
        static char *heat(short a) {
        #else
        char *
        heat(int a) {
        #endif
          return 0;
        }
        #if 0
        heat(1);
        #endif
        #error "do not" heat(2)
    """)


def test_in_objective_c_messages():
    check("""
        #- a.m
        @implementation Oven
        - (void)heat:(id)food for:(int)minutes {}
        - (id)tray { return 0; }
        @end
        #define BAKE(oven) [oven heat:[oven tray] for:a ? b : c[0]]
        // ^ unresolved heat:for:, tray; calls nothing
    """)


def test_in_a_dropped_branch_of_c_sharp():
    text = """
        #- A.cs
        class Oven {
            int Heat<T>() => 1;
            int Cool() => 2;
            int Bake() =>
        #if FAST
                Heat<int>() + Path(@"Cool()\\");
        #else
                Cool();
        #endif
        }
    """
    assert unresolved(text) == [(6, "A.cs:Oven.Bake", "Heat")]


def test_in_rust_macros():
    check("""
        #- lib.rs
        fn heat() {}
        macro_rules! warm { () => { heat(); fn inner() {} } }
        // ^ calls lib.rs:heat; unresolved nothing
        macro_rules! part { () => { => heat(), fn inner() {} } }
        // ^ calls nothing; unresolved heat
        fn inner() {
            query!(SELECT heat() FROM r#"inner()"#);
            // ^ unresolved heat; calls nothing
            println!("{}", heat());
            // ^ unresolved nothing; calls lib.rs:heat
            stringify!(heat());
            // ^ unresolved nothing
        }
    """)


def test_in_verilog():
    check("""
        #- a.sv
        module fifo(input clk); endmodule
        function int clk(); endfunction
        `define QUEUE(c) fifo queue (.clk(c));
        // ^ unresolved fifo
    """)


def test_a_call_that_an_edit_only_moves_is_still_resolved():
    check("""
        #- a.ps1
        function Get-Heat { 1 }
        class Oven : Base {
            Oven() : base((Get-Heat)) {}
            # ^ unresolved nothing; calls a.ps1:Get-Heat
        }
        Export-ModuleMember -Function (Get-Heat)
        # ^ unresolved Get-Heat
        <#
        Export-ModuleMember -Function (Get-Heat)
        # ^ unresolved nothing
        #>
    """)


def test_in_a_template_expression_but_not_in_prose():
    check("""
        #- A.vue
        <script setup>
        function heat() {}
        </script>
        <template>
          <p title="heat()">Don't heat() it { heat() } <!-- {{ heat() }} --></p>
          <!-- ^ unresolved nothing -->
          <p>{{ heat() +* 1 }}</p>
          <!-- ^ unresolved heat; calls nothing -->
          <p @click="heat() +* 1"></p>
          <!-- ^ unresolved heat -->
          <p @click="heat()"></p>
          <!-- ^ unresolved nothing; calls A.vue:heat -->
        </template>
        #- B.svelte
        <script>
        function cool() {}
        </script>
        <p title="cool()">Don't cool() it</p>
        <!-- ^ unresolved nothing -->
        <p>{cool() +* 1}</p>
        <!-- ^ unresolved cool -->
        {#snippet row(a)}{cool()}{/snippet}
        <!-- ^ unresolved nothing -->
        <style>p { color: cool(1) }</style>
        <!-- ^ unresolved nothing -->
    """)


def test_in_what_a_kotlin_repair_removes():
    check("""
        #- a.kt
        fun heat() = 1
        fun pick(a: Any) = when (a) {
            is Int if a > heat() -> 1
            //          ^ calls a.kt:heat
            else -> 2
        }
        var size: Int
            get() = 1
            @Limit(heat())
            // ^ unresolved heat
            set(value) {}
    """)
