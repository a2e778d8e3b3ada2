from resolver import check

SERVICES = """
        #- services.ts
        export class Tickets { issue() {} }
        export class Permits { issue() {} }
"""


def test_injection_gives_the_type_of_the_token():
    check(
        SERVICES
        + """
        #- kiosk.ts
        import { Inject, InjectionToken, Injector, forwardRef, inject as get } from "@angular/core"
        import { inject } from "vue"
        import { Permits, Tickets } from "./services"
        const DESK = new InjectionToken<Permits>("desk")
        const MADE = new InjectionToken("made", { factory: () => new Tickets() })
        export class Kiosk {
          tickets = get(Tickets)
          #injector = get(Injector)
          constructor(@Inject(DESK) private desk: Permits, private injector: Injector) {}
          buy() {
            this.tickets.issue()
            // ^ calls services.ts:Tickets.issue
            get(DESK, { optional: true })?.issue()
            // ^ calls services.ts:Permits.issue
            get(MADE).issue()
            // ^ calls services.ts:Tickets.issue
            get<Permits>(Tickets).issue()
            // ^ calls services.ts:Permits.issue
            get(forwardRef(() => Tickets)).issue()
            // ^ calls services.ts:Tickets.issue
            this.desk.issue()
            // ^ calls services.ts:Permits.issue
            this.injector.get(Tickets).issue()
            // ^ calls services.ts:Tickets.issue
            this.#injector.get(DESK).issue()
            // ^ calls services.ts:Permits.issue
            inject(Tickets).issue()
            // ^ calls nothing; unresolved issue
          }
        }
        """
    )


def test_the_test_bed_gives_services_and_components():
    check(
        SERVICES
        + """
        #- kiosk.spec.ts
        import { ComponentFixture, TestBed } from "@angular/core/testing"
        import { Permits, Tickets } from "./services"
        function run(given: ComponentFixture<Permits>) {
          TestBed.inject(Tickets).issue()
          // ^ calls services.ts:Tickets.issue
          const fixture = TestBed.createComponent(Permits)
          fixture.componentInstance.issue()
          // ^ calls services.ts:Permits.issue
          given.debugElement.injector.get(Tickets).issue()
          // ^ calls services.ts:Tickets.issue
          given.componentInstance.issue()
          // ^ calls services.ts:Permits.issue
        }
        """
    )


def test_signals_and_queries_carry_types():
    check(
        SERVICES
        + """
        #- kiosk.ts
        import { computed, input, model, signal, viewChild, viewChildren } from "@angular/core"
        import { QueryList, ViewContainerRef } from "@angular/core"
        import { Permits, Tickets } from "./services"
        export class Kiosk {
          one = signal<Tickets | null>(null)
          all = signal([new Permits()])
          first = computed(() => this.all()[0])
          given = input.required<Tickets>()
          both = model<Permits>()
          child = viewChild.required(Tickets)
          named = viewChild<Permits>("named")
          children = viewChildren(Permits)
          listed!: QueryList<Tickets>
          buy(place: ViewContainerRef) {
            this.one()?.issue()
            // ^ calls services.ts:Tickets.issue; reads kiosk.ts:Kiosk.one
            const first = this.first()
            first.issue()
            // ^ calls services.ts:Permits.issue
            this.given().issue()
            // ^ calls services.ts:Tickets.issue
            this.both.update((each) => each.issue())
            // ^ calls services.ts:Permits.issue
            this.child().issue()
            // ^ calls services.ts:Tickets.issue
            this.named().issue()
            // ^ calls services.ts:Permits.issue
            this.children().forEach((each) => each.issue())
            // ^ calls services.ts:Permits.issue
            this.listed.forEach((each) => each.issue())
            // ^ calls services.ts:Tickets.issue
            place.createComponent(Permits).instance.issue()
            // ^ calls services.ts:Permits.issue
          }
        }
        """
    )


def test_hooks_and_host_listeners_are_entry_points():
    check("""
        #- lamp.ts
        import { Directive, HostBinding, HostListener, Injectable, OnInit } from "@angular/core"
        import { CanActivate, CanMatchFn } from "@angular/router"
        class Base {
          ngOnDestroy() {}
          // ^ entry lifecycle method
        }
        @Directive({
          host: { "(keyup)": "press($event)", "[class.lit]": "isLit()" },
          // ^ calls lamp.ts:Lamp.press, lamp.ts:Lamp.isLit
        })
        export class Lamp extends Base {
          ngOnInit() {}
          // ^ entry lifecycle method
          @HostListener("click") toggle() {}
          // ^ entry listener
          press(event) {}
          // ^ entry listener
          isLit() {}
          // ^ entry nothing
          @HostBinding("title") get title() { return "" }
          // ^ calls lamp.ts:Lamp.title
        }
        @Injectable()
        export class Guard implements CanActivate {
          canActivate() {}
          // ^ entry handler
          ngOnInit() {}
          // ^ entry nothing
        }
        export const isOwner: CanMatchFn = () => true
        // ^ entry handler
        export const isOther: () => boolean = () => true
        // ^ entry nothing
        export class Plain {
          ngOnInit() {}
          // ^ entry nothing
        }
    """)
