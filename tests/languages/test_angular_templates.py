import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.languages.registry import detect, languages

PORT = """
        #- boats.ts
        export class Boat { name = ""; moor() {} }
        export class Raft { name = ""; moor() {} }
        #- port.ts
        import { Component, signal } from "@angular/core"
        import { Observable } from "rxjs"
        import { Boat, Raft } from "./boats"
        @Component({
          templateUrl: "./port.html",
          // ^ references port.html
        })
        export class Port {
          boats: Boat[] = []
          raft = signal(new Raft())
          boat = new Raft()
          boats$: Observable<Boat[]>
          query = ""
          loose: any
          get size() { return 1 }
          open() {}
          byName() {}
        }
"""


def test_bindings_use_the_members_of_the_component():
    check(
        PORT
        + """
        #- port.html
        <h1 title="of {{ query }}">
        <!-- ^ reads port.ts:Port.query -->
        {{ size < 2 ? "}}" : raft().name }}</h1>
        <!-- ^ reads port.ts:Port.size, port.ts:Port.raft, boats.ts:Raft.name -->
        <!-- ^ calls port.ts:Port.size -->
        <input [(ngModel)]="query">
        <!-- ^ writes port.ts:Port.query -->
        <a (click)="query = ''; this.open()" [class.wide]="boats[0]?.moor()"></a>
        <!-- ^ writes port.ts:Port.query; calls port.ts:Port.open, boats.ts:Boat.moor -->
        <a on-click="open()" [title]="`${boat!['name']}`"></a>
        <!-- ^ calls port.ts:Port.open; reads port.ts:Port.boat, boats.ts:Raft.name -->
        {{ loose.moor() }} {{ $any(boat).name }}
        <!-- ^ calls nothing; unresolved moor; loses name -->
        <p title="open()" ngNonBindable>open() {{ open() }}</p> <!-- {{ open() }} -->
        <!-- ^ calls nothing; unresolved nothing -->
        {query, plural, =0 {none} other {{{ open() }} boats}}
        <!-- ^ reads port.ts:Port.query; calls port.ts:Port.open -->
        """
    )


def test_a_variable_lasts_as_long_as_its_view():
    check(
        PORT
        + """
        #- port.html
        <li *ngFor="let boat of boats | slice:1; trackBy: byName; index as size">
        <!-- ^ references port.ts:Port.byName; reads port.ts:Port.boats -->
          <br>{{ boat.moor() }} {{ size }}
          <!-- ^ calls boats.ts:Boat.moor -->
        </li>
        {{ boat.moor() }}
        <!-- ^ calls boats.ts:Raft.moor -->
        <p *ngIf="boats$ | async as all; else open">{{ all[0].moor() }}</p>
        <!-- ^ calls boats.ts:Boat.moor; references nothing -->
        <ng-template #open let-boat>{{ boat.moor() }}</ng-template>
        <!-- ^ calls nothing; unresolved moor -->
        <p *ngIf="{ all: boats$ | async } as state">{{ state.all[0].moor() }}</p>
        <!-- ^ calls boats.ts:Boat.moor -->
        @for (boat of boats; track boat.name; let query = $index) {
        <!-- ^ reads port.ts:Port.boats, boats.ts:Boat.name -->
          @let same = boat;
          {{ same.moor() }} {{ query }}
          <!-- ^ calls boats.ts:Boat.moor; reads nothing -->
        } @empty { {{ boat.moor() }} }
        <!-- ^ calls boats.ts:Raft.moor -->
        @if (query) { a } @else if (raft(); as it) { {{ it.moor() }} }
        <!-- ^ calls boats.ts:Raft.moor -->
        @switch (query) { @case (boat.name) { a } @default { b } }
        <!-- ^ reads port.ts:Port.query, port.ts:Port.boat, boats.ts:Raft.name -->
        @defer (on timer(size); when query) { a }
        <!-- ^ reads port.ts:Port.query -->
        """
    )


PARTS = """
        #- parts.ts
        import { Component, Directive, EventEmitter, Input, Output, Pipe } from "@angular/core"
        import { input, model, output } from "@angular/core"
        export class Bulb { swap() {} }
        @Directive()
        class Fitting { @Input() room = "" }
        @Component({ selector: "x-lamp", template: "", inputs: ["watts: power"] })
        export class Lamp extends Fitting {
          @Input("tint") colour = ""
          @Input() set level(value) {}
          @Output() burnt = new EventEmitter<Bulb>()
          size = input(1, { alias: "width" })
          lit = model.required<boolean>()
          dimmed = output<Bulb>()
          watts = 1
          title = ""
          toggle() {}
        }
        @Directive({ selector: "button[tip]:not([quiet]), a[tip]", exportAs: "hint" })
        export class Tip { @Input() tip = ""; toggle() {} }
        @Directive({ selector: "[unless]" })
        export class Unless { @Input() unless; @Input() unlessOr }
        @Pipe({ name: "bulb" })
        export class BulbPipe { transform(watts): Bulb {} }
        #- other/parts.ts
        import { Component, Pipe } from "@angular/core"
        @Component({ selector: "x-lamp", template: "" })
        export class Lamp {}
        @Pipe({ name: "bulb" })
        export class BulbPipe { transform() {} }
        @Pipe({ name: "date" })
        export class DatePipe { transform() {} }
"""


def test_an_inline_template_reaches_the_components_that_it_imports():
    check(
        PARTS
        + """
        #- other/room.ts
        import * as core from "@angular/core"
        import { BulbPipe, Lamp, Tip, Unless } from "../parts"
        const SHARED = [Tip, Unless]
        @core.Component({
          imports: [Lamp, BulbPipe, ...SHARED],
          template: `
            <a (click)="lamp.toggle()"></a>
            <!-- ^ calls parts.ts:Lamp.toggle -->
            <x-lamp #lamp tint="red" [width]="1" />
            <!-- ^ calls parts.ts:Lamp; writes parts.ts:Lamp.colour, parts.ts:Lamp.size -->
            <x-lamp [power]="1" room="a" title="a" />
            <!-- ^ writes parts.ts:Lamp.watts, parts.ts:Fitting.room -->
            <x-lamp [level]="1" [(lit)]="lit" />
            <!-- ^ calls parts.ts:Lamp, parts.ts:Lamp.level -->
            <!-- ^ writes parts.ts:Lamp.level, parts.ts:Lamp.lit, other/room.ts:Room.lit -->
            <x-lamp (burnt)="$event.swap()" (dimmed)="lit" />
            <!-- ^ calls parts.ts:Lamp, parts.ts:Bulb.swap -->
            <!-- ^ reads parts.ts:Lamp.burnt, parts.ts:Lamp.dimmed, other/room.ts:Room.lit -->
            <button [tip]="a" #tip="hint" (click)="tip.toggle()"></button>
            <!-- ^ calls parts.ts:Tip, parts.ts:Tip.toggle; writes parts.ts:Tip.tip -->
            <button tip quiet></button><p tip></p>
            <!-- ^ framework nothing -->
            <p *unless="lit; or: 1"></p>
            <!-- ^ calls parts.ts:Unless -->
            <!-- ^ writes parts.ts:Unless.unless, parts.ts:Unless.unlessOr -->
            {{ (60 | bulb).swap() }} {{ 1 | date: "short" }}
            <!-- ^ calls parts.ts:BulbPipe.transform, parts.ts:Bulb.swap -->
            <!-- ^ references parts.ts:BulbPipe -->
          `,
        })
        export class Room { lit = false }
        """
    )


def test_a_module_tells_what_its_components_see():
    check(
        PARTS
        + """
        #- other/room.ts
        import { Component, NgModule } from "@angular/core"
        import { Lamp } from "../parts"
        @Component({ template: '<x-lamp (click)="open(\\'a\\')">' +
        // ^ calls parts.ts:Lamp, other/room.ts:Room.open
          "{{ close() | date }}</x-lamp>" })
          // ^ calls other/room.ts:Room.close
        export class Room { open(key) {} close() {} }
        @NgModule({ declarations: [Lamp], exports: [Lamp] })
        class Shared {}
        @NgModule({ declarations: [Room], imports: [Shared] })
        class House {}
        @Component({ template: "<x-lamp />" })
        // ^ calls other/parts.ts:Lamp
        export class Undeclared {}
        """
    )


def test_a_look_alike_decorator_has_no_template():
    check("""
        #- lamp.ts
        import { Input } from "@angular/core"
        import { Component } from "vue-class-component"
        @Component({ template: `<a (click)="toggle()">{{ toggle() }}</a>` })
        // ^ calls nothing
        export class Lamp { toggle() {} }
    """)


def test_the_names_of_a_template_with_no_component_are_unresolved():
    check("""
        #- lamp.ts
        export class Lamp { toggle() {} }
        #- lamp.component.html
        <a (click)="toggle()"></a>
        <!-- ^ calls nothing; unresolved toggle -->
    """)


@pytest.mark.parametrize(
    ("path", "text", "is_template"),
    [
        ("user.html", '<a (click)="open()"></a>', True),
        ("user.html", "@if (user) {\n<p>{{ user }}</p>\n}", True),
        ("user.html", "<app-header></app-header>", True),
        ("user.component.html", "<p>{{ name }}</p>", True),
        ("web/src/app/users/user/user.html", "<p>{{ name }}</p>", True),
        ("src/app/user.html", "<p>{{ name }}</p>", True),
        ("user.html", "<p>{{ name ?? other }}</p>", True),
        ("src/app/index.html", "<p>Welcome</p>", False),
        ("user.html", '<p v-if="a">{{ a && b }}</p>', False),
        ("user.html", "<p>Write to a@if.org (soon)</p>", False),
        ("src/index.html", "<!doctype html><app-root></app-root>", False),
        ("user.html", '{% if user %}<a (click)="open()"></a>{% endif %}', False),
        ("src/app/templates/user/user.html", "<p>{{ name }}</p>", False),
        ("user.html", '<a ng-click="open()" @click="open()" :title="name"></a>', False),
    ],
)
def test_a_template_is_told_from_other_html(path, text, is_template):
    language = detect(".html", text.encode(), {}, path)
    assert (language is not None and language.name == "angular") == is_template


@pytest.mark.parametrize(
    "piece",
    ["{{", "{{'", "{{ (", "@if (", "@if (a) {", "<a *b ", "<a *b>{{c}}", "</a>", "<a [", "@let a"],
)
def test_a_broken_template_is_read_in_one_pass(piece):
    facts = extract((piece * 20_000 + "\n").encode(), languages()["angular"])
    assert not facts.has_errors
