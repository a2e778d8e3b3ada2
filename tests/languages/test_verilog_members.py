"""Verilog's signals, ports, parameters and enums."""

from resolver import check


def test_members():
    check("""
        #- p.sv
        package p;
          parameter int WIDTH = 8;
          // ^ defines constant p.WIDTH
          typedef enum {IDLE, BUSY} state_t;
          // ^ defines enum state_t, variant state_t.IDLE, variant state_t.BUSY
          typedef struct packed { logic valid; } request_t;
        endpackage
        #- counter.sv
        module counter #(parameter N = 4) (
          input clk,
          // ^ defines field counter.clk
          output logic [N-1:0] count
          // ^ reads counter.sv:counter.N
        );
        endmodule
        #- top.sv
        `define STEP 2
        // ^ defines constant STEP
        module top import p::*; (input clk, input request_t request);
          wire [3:0] count, i, STEP;
          logic valid;
          assign count[1] = request.valid;
          // ^ writes top.sv:top.count; reads top.sv:top.request, p.sv:request_t.valid
          always @(posedge clk) begin : valid
          // ^ reads top.sv:top.clk
            valid <= BUSY + p::WIDTH + `STEP;
            // ^ writes top.sv:top.valid; reads p.sv:state_t.BUSY, p.sv:p.WIDTH, top.sv:STEP
            for (int i = 0; i < 2; i++) begin end
            // ^ reads nothing; writes nothing
          end
          counter #(.N(WIDTH)) first (
          // ^ writes counter.sv:counter.N; reads p.sv:p.WIDTH
            .clk,
            // ^ writes counter.sv:counter.clk; reads top.sv:top.clk
            .count(count)
            // ^ reads counter.sv:counter.count; writes top.sv:top.count
          );
        endmodule
    """)
