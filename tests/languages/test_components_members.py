"""The variables, props and data of Vue's and Svelte's components, as their markup uses them."""

from resolver import check


def test_vues_options():
    check("""
        #- model.ts
        export const most = 1
        export interface Dish { name: string; type: string }
        #- mixin.js
        export function mixin() { return { data() { return { size: 1 } } } }
        // ^ defines function mixin, method mixin.data, field mixin.data.size
        test(() => mount({ data() { return { size: 1 } } }))
        // ^ defines method data
        #- Other.vue
        <script>
        export default { props: ["size"], data: () => ({ open: true }) }
        // ^ defines field props.size, method data, field data.open
        </script>
        <template><p>{{ size + open }}</p></template>
        <!-- ^ reads Other.vue:props.size, Other.vue:data.open -->
        #- App.vue
        <template>
        <!-- ^ reads nothing -->
          <p :title="size + most" @click="open = true">{{ dish.name }} {{ half }}</p>
          <!-- ^ reads App.vue:size, App.vue:dish, App.vue:half, model.ts:most, model.ts:name -->
          <!-- ^ writes App.vue:data.open; implicit App.vue:half -->
          <input v-model.trim="open">
          <!-- ^ writes App.vue:data.open; reads nothing -->
          <p v-for="size in 3">{{ size }}</p>
          <!-- ^ reads nothing -->
        </template>
        <script lang="ts">
        import { Dish, most } from "./model"
        export default defineComponent({
          props: { size: Number, dish: Object as PropType<Dish>, raw: { type: Object } },
          // ^ defines field props.size, field props.dish, field props.raw
          data() { return { open: false, most } },
          // ^ defines method data, field data.open
          setup(props) { props.size },
          // ^ reads App.vue:props.size
          computed: { half: (vm) => 1 },
          methods: {
            close() { this.open = this.raw.type; this.timer = 1 },
            // ^ writes App.vue:data.open; reads App.vue:props.raw; loses type
            // ^ defines method close
          },
        })
        </script>
    """)


def test_script_setup():
    check("""
        #- Typed.vue
        <script setup lang="ts">
        const props = withDefaults(defineProps<{ size?: number }>(), {
        // ^ defines constant props, field props.size
          size: 1 })
          // ^ writes Typed.vue:props.size
        const count = ref(0)
        </script>
        <template><p @click="count++">{{ size }}</p></template>
        <!-- ^ reads Typed.vue:props.size; writes Typed.vue:count -->
        #- Plain.vue
        <script setup>
        defineProps({ size: Number })
        </script>
        <template><p>{{ size + count }}</p></template>
        <!-- ^ reads Plain.vue:size -->
    """)


def test_svelte():
    check("""
        #- stores.js
        export const oven = writable({ size: 1 }), heat = writable(1)
        #- App.svelte
        <script>
        import { heat, oven } from "./stores"
        export let size = 1
        // ^ defines variable size
        $: twice = size * 2
        // ^ defines variable twice; reads App.svelte:size
        </script>
        <p on:click={() => $heat++}>{twice} {$oven.size}</p>
        <!-- ^ reads App.svelte:twice, stores.js:oven; writes stores.js:heat -->
        <input bind:value={size} {twice}>
        <!-- ^ writes App.svelte:size; reads App.svelte:twice -->
        {#each all as size}{size}{/each}
        <!-- ^ reads nothing; defines nothing -->
    """)
