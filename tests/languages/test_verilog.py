from resolver import check


def test_the_forms_of_an_instance():
    check("""
        #- cells.v
        module adder (a, b); input a; output b; endmodule
        module delay #(parameter N = 1) (input a); endmodule
        primitive latch (q, d); output q; input d; table 0 : 0; endtable endprimitive
        module u0 (input a); endmodule
        #- top.v
        `timescale 1ns/1ps
        module top (input a);
          adder u0 (a, b), u1 (b, c);
          // ^ calls cells.v:adder
          delay #(4) many [3:0] (.a(a));
          // ^ calls cells.v:delay
          (* keep *) delay #8 slow (.a(a));
          // ^ calls cells.v:delay
          latch (q, a);
          // ^ calls cells.v:latch
          and gate (x, a, b);
          // ^ calls nothing
          for (i = 0; i < 2; i = i + 1) begin : row
            adder adder (.a(a), .b());
            // ^ calls cells.v:adder
          end
          case (MODE)
            0: delay d (a);
            // ^ calls cells.v:delay
          endcase
        endmodule
    """)


def test_a_task_belongs_to_its_module():
    check("""
        #- memory.v
        module memory;
          task load; input x; begin end endtask
        endmodule
        module core;
          memory ram ();
          task load; input x; begin end endtask
        endmodule
        #- tasks.vh
        task restart; begin pause(1); end endtask
        // ^ calls bench.v:bench.pause
        #- bench.v
        module bench;
          `include "tasks.vh"
          core dut ();
          task pause; input x; #x; endtask
          initial begin
            dut.ram.load(1);
            // ^ calls memory.v:memory.load
            bench.dut.load(1);
            // ^ calls memory.v:core.load
            restart;
            // ^ calls tasks.vh:restart
            load(1); $display("x");
            // ^ calls nothing
          end
        endmodule
        module other;
          task pause; input x; #x; endtask
        endmodule
    """)


def test_packages_imports_and_exports():
    check("""
        #- a.sv
        package a;
          function int f(int x); return x; endfunction
          function int g(int x); return x; endfunction
          function int h(int x); return x; endfunction
        endpackage
        #- b.sv
        package b;
          function int f(int x); return x; endfunction
        endpackage
        package c;
          import a::g;
          export a::g;
        endpackage
        package d;
          import a::*;
        endpackage
        #- top.sv
        module one;
          import a::*;
          import b::f;
          function int h(int x); return x; endfunction
          localparam int W = g(1);
          // ^ calls a.sv:g
          logic [a::h(2)-1:0] bus;
          // ^ calls a.sv:h
          assign x = f(h(1));
          // ^ calls b.sv:f, top.sv:one.h
        endmodule
        module two;
          import c::*, d::*;
          assign x = g(h(f(1)));
          // ^ calls a.sv:g
        endmodule
        #- unit.sv
        import b::*;
        module three;
          initial void'(f(1));
          // ^ calls b.sv:f
        endmodule
    """)


def test_interfaces_through_ports_and_modports():
    check("""
        #- bus.sv
        interface bus_if #(W = 8) (input clk);
          modport master (import send);
          task send(); endtask
        endinterface
        interface other_if;
          task send(); endtask
        endinterface
        module watch; endmodule
        #- top.sv
        module source (bus_if.master out, other_if side);
          initial out.send();
          // ^ calls bus.sv:bus_if.send
          initial side.send();
          // ^ calls bus.sv:other_if.send
        endmodule
        module top;
          bus_if #(.W(4)) bus (.*);
          // ^ calls bus.sv:bus_if
          bind source watch w ();
          // ^ calls bus.sv:watch
        endmodule
        class driver;
          virtual bus_if #(4).master vif;
          virtual interface other_if side;
          task run(); vif.send(); endtask
          // ^ calls bus.sv:bus_if.send
          task more(); side.send(); endtask
          // ^ calls bus.sv:other_if.send
        endclass
    """)


def test_classes_and_their_handles():
    check("""
        #- items.sv
        package items;
          typedef class item;
          class other; function void show(); endfunction endclass
          class item;
            static function item make(); endfunction
            function item copy(); endfunction
            virtual function void show(); endfunction
            extern function new(int id);
          endclass
          function item::new(int id); show(); endfunction
          // ^ calls items.sv:item.show
          typedef item item_t;
          virtual class port #(type T = other);
            T last;
          endclass
        endpackage
        #- env.sv
        class big extends items::item;
          // ^ inherits items.sv:item
          function void show(); endfunction
          // ^ overrides items.sv:item.show
        endclass
        import items::*;
        class env extends port #(item);
          // ^ inherits items.sv:port
          item_t by_name[string];
          mailbox #(item) box;
          rand item one, two;
          other spare;
          task run(input item spare, ref other out);
            big large_one;
            spare.show();
            // ^ calls items.sv:item.show
            this.spare.show();
            // ^ calls items.sv:other.show
            out.show;
            // ^ calls items.sv:other.show
            last.show();
            // ^ calls items.sv:item.show
            foreach (by_name[k]) by_name[k].show();
            // ^ calls items.sv:item.show
            one = item::make();
            // ^ calls items.sv:item.make
            two = items::item::make();
            // ^ calls items.sv:item.make
            two.copy().show();
            // ^ calls items.sv:item.copy, items.sv:item.show
            if ($cast(large_one, one)) large_one.show();
            // ^ calls env.sv:big.show
            this.one = new(1);
            // ^ calls items.sv:item.new
            by_name["a"] = new(1);
            // ^ calls items.sv:item.new
            box = new(); box.put(one); void'(one.randomize());
            // ^ calls nothing
            fork stop(); join_none
            // ^ calls env.sv:env.stop
          endtask
          task stop(); endtask
        endclass
    """)


def test_a_uvm_testbench():
    check("""
        #- pkg.sv
        package tb;
          import uvm_pkg::*;
          `include "uvm_macros.svh"
          `include "agent.svh"
          `include "env.svh"
        endpackage
        #- agent.svh
        `ifndef AGENT
        `define AGENT
        class agent extends uvm_agent;
          `uvm_component_utils_begin(agent)
            `uvm_field_int(id, UVM_ALL_ON)
          `uvm_component_utils_end
          function new(string name, uvm_component parent); super.new(name, parent); endfunction
          // ^ calls nothing
          function string label(); endfunction
        endclass
        `endif
        #- env.svh
        class env extends uvm_env;
          `uvm_component_utils(env)
          agent main;
          function void build_phase(uvm_phase phase);
            super.build_phase(phase);
            // ^ calls nothing
            main = agent::type_id::create("main", this);
            // ^ calls agent.svh:agent.new
            `uvm_info("env", $sformatf("%s", main.label()), UVM_LOW)
            // ^ calls agent.svh:agent.label
          endfunction
        endclass
    """)


def test_what_a_module_includes_is_its_own():
    check("""
        #- tasks.vh
        `include "inner.vh"
        `define TWICE(x) (2 * x)
        task pulse; begin settle(); end endtask
        // ^ calls inner.vh:settle
        #- inner.vh
        task settle; begin end endtask
        #- a.v
        module a;
          `include "tasks.vh"
          initial begin pulse(); settle(); end
          // ^ calls tasks.vh:pulse, inner.vh:settle
        endmodule
        module beside;
          initial pulse();
          // ^ calls nothing
        endmodule
        #- b.v
        module b;
          initial begin pulse(); settle(); end
          // ^ calls nothing
          initial x = `TWICE(1);
          // ^ calls tasks.vh:TWICE
        endmodule
    """)


def test_branches_that_each_open_one_construct():
    check("""
        #- a.sv
        package decoy; function void label(); endfunction endpackage
        package tools;
        `ifdef OLD
          typedef struct packed { bit a;
        `else
          typedef struct { rand bit a;
        `endif
          } entry_t;
          function void label(); endfunction
          function void show(); label(); endfunction
          // ^ calls a.sv:tools.label
        endpackage
    """)


def test_macros_that_open_and_close_a_construct():
    check("""
        #- a.sv
        class decoy; function void reset(); endfunction endclass
        class cover_group;
          `CG_BEGIN(add)
            signs: cross first, second;
            kind: coverpoint item.kind { bins all[] = {[0:3]}; }
          `CG_END
          function void reset(); endfunction
          function void sample(); reset(); endfunction
          // ^ calls a.sv:cover_group.reset
        endclass
    """)


def test_a_sequence_as_a_macros_argument():
    check("""
        #- a.sv
        module sender;
          function bit ready(); endfunction
          function bit done(); endfunction
          `ASSERT(Handshake_A, ##1 request |-> ready() ##[1:3] done())
          // ^ calls a.sv:sender.ready, a.sv:sender.done
        endmodule
    """)
