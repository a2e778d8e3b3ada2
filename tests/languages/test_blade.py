import pytest
from resolver import check

from graphify.extract.file import extract
from graphify.extract.fingerprints import fingerprints
from graphify.languages.registry import languages
from graphify.model.facts import CALLS

BOATS = r"""
        #- app/Boat.php
        <?php
        namespace App;
        class Boat { function moor() {} /** @return Sailor[] */ function crew() {} }
        class Sailor { function greet() {} }
        class Raft { function moor() {} function greet() {} }"""


def read(source):
    found = extract(source.encode() + b"\n", languages()["blade"])
    return found, {(each.line, each.name) for each in found.references if each.role == CALLS}


@pytest.mark.parametrize(
    "code",
    [
        "{{ tide() }}",
        "{!! tide() !!}",
        "{{{ tide() }}}",
        "{{ tide(); }}",
        "<?= tide() ?>",
        "<?php tide() // low ?> {{ 1 }}",
        "<?php tide();",
        "@php tide() @endphp",
        "@php($a = tide())",
        "@if (tide(')')) @endif",
        "@if($a) @elseif(tide()) @else @endif",
        "@if($a) @admin @else @endadmin @elseif(tide()) @else @endif",
        "@unless(tide())",
        "@isset($a, $b[tide()]) @endif",
        "@forelse(tide() as $k => [$a, $b]) @empty @endforelse",
        "@for($i = 0; $i < tide(); $i++) @break @endfor",
        "@switch(tide()) @case(1) @break @default @endswitch",
        "@section('a', tide())",
        "@props(['a' => tide(),])",
        "@custom(tide(), b: 1)",
        "@can('a', tide()) @elsecan('b') @endcan",
        '<x-card :a="tide()" b="c > d" />',
        '<x-card @click="no()" ::a="no()" a="{{ tide() }}" {{ $attributes }}>',
        "<x-card @class(['a' => tide()]) :$boat>",
        '<x-slot:title :a="tide()">',
    ],
)
def test_code_is_found_on_its_line(code):
    found, calls = read(f"<p>it's\n{{{{-- a\nb --}}}}\n{code}\n")
    assert not found.has_errors
    assert {each for each in calls if each[1] in ("tide", "no")} == {(4, "tide")}


@pytest.mark.parametrize(
    "text",
    [
        "tide()",
        "{{-- {{ tide() }} --}}",
        "@{{ tide() }}",
        "@@if(tide())",
        "@verbatim {{ tide() }} @endverbatim",
        "ada@if(tide())",
        "<style>@media (min-width: 40em) { a { b: tide() } }</style>",
        '<a @click="tide()">',
        "{{ tide()",
        "@endif @else @endforeach @empty",
    ],
)
def test_markup_is_no_code(text):
    found, calls = read(text)
    assert not found.has_errors
    assert "tide" not in {name for _, name in calls}


@pytest.mark.parametrize("piece", ["{{", "{{--", "@if(", "@if(1)", "<x-a b='", "@php ", "@a('"])
def test_what_is_never_closed_keeps_its_lines(piece):
    assert read(piece * 10_000)[0].lines == 1


def test_a_comment_is_no_change_but_markup_is():
    def digest(text):
        [whole] = fingerprints(text, languages()["blade"], "", [""]).values()
        return whole.digest

    first = digest(b'<p id="a">It\'s {{ tide() }}</p>\n')
    assert first == digest(b'{{-- low --}}\n<p id="a">It\'s {{tide()}}</p>\n')
    assert first != digest(b'<p id="b">It\'s {{ tide() }}</p>\n')
    assert first != digest(b'<p id="a">It\'s {!! tide() !!}</p>\n')


def test_a_variable_has_the_type_that_is_passed():
    check(
        BOATS
        + r"""
        #- app/show.php
        <?php
        function show(App\Boat $boat, App\Sailor $skipper) {
            return view('boats.show', compact('boat'))->with('captain', $skipper);
          # ^ framework resources/views/boats/show.blade.php
        }
        #- tests/ShowTest.php
        <?php
        view('boats.show', ['captain' => new App\Raft]);
        #- resources/views/boats/show.blade.php
        @extends('layout')
        <!-- ^ references resources/views/layout.blade.php -->
        {{ $captain->greet() }}
        <!-- ^ calls app/Boat.php:Sailor.greet -->
        @foreach($boat->crew() as $hand)
            @include('boats.row', ['craft' => $boat])
            <!-- ^ references resources/views/boats/row.blade.php -->
        @endforeach
        @each('boats.hand', $boat->crew(), 'sailor')
        {{ $other->moor() }}
        <!-- ^ calls nothing; unresolved moor -->
        #- resources/views/layout.blade.php
        {{ $boat->moor() }}
        <!-- ^ calls app/Boat.php:Boat.moor -->
        #- resources/views/boats/row.blade.php
        {{ $hand->greet() }} {{ $craft->moor() }}
        <!-- ^ calls app/Boat.php:Sailor.greet, app/Boat.php:Boat.moor -->
        #- resources/views/boats/hand.blade.php
        {{ $sailor->greet() }} {{ $boat->moor() }}
        <!-- ^ calls app/Boat.php:Sailor.greet; unresolved moor -->
    """
    )


def test_data_that_is_shared_composed_or_returned():
    check(
        BOATS
        + r"""
        #- app/boot.php
        <?php
        use Illuminate\Support\Facades\View;
        function data() { return ['raft' => new App\Raft]; }
        function boot() {
            View::share('skipper', new App\Sailor);
            View::composer('boats.*', fn ($view) => $view->with('boat', new App\Boat));
            View::composer('rafts.*', fn ($view) => $view->with('boat', new App\Raft));
            return view('boats.show', array_merge(data(), []));
        }
        #- resources/views/boats/show.blade.php
        {{ $skipper->greet() }} {{ $boat->moor() }}
        <!-- ^ calls app/Boat.php:Sailor.greet, app/Boat.php:Boat.moor -->
        {{ $raft->moor() }}
        <!-- ^ calls app/Boat.php:Raft.moor -->
    """
    )


def test_components():
    check(
        BOATS
        + r"""
        #- app/TideTable.php
        <?php
        namespace App\View\Components;
        class TideTable extends \Illuminate\View\Component {
            function __construct(public \App\Raft $raft) {}
            function height() {}
            function render() { return view('tides'); }
        }
        #- resources/views/home.blade.php
        @inject('boat', 'App\Boat')
        <x-tide-table />
        <!-- ^ calls app/TideTable.php:render, app/TideTable.php:__construct -->
        <x-forms.card :my-boat="$boat"></x-forms.card>
        <!-- ^ references resources/views/components/forms/card/index.blade.php -->
        #- resources/views/components/forms/card/index.blade.php
        {{ $myBoat->moor() }}
        <!-- ^ calls app/Boat.php:Boat.moor -->
        #- resources/views/tides.blade.php
        {{ $raft->moor() }}
        <!-- ^ calls app/Boat.php:Raft.moor -->
        {{ $height() }}
        <!-- ^ calls app/TideTable.php:height -->
    """
    )


def test_a_mail_renders_its_view():
    check(
        BOATS
        + r"""
        #- app/Bill.php
        <?php
        use Illuminate\Mail\Mailables\Content;
        class Bill extends \Illuminate\Mail\Mailable {
            public App\Boat $boat;
            function content() {
                return new Content(markdown: 'bill', with: ['a' => new App\Sailor]);
              # ^ framework resources/views/bill.blade.php
            }
        }
        #- resources/views/bill.blade.php
        {{ $boat->moor() }} {{ $a->greet() }}
        <!-- ^ calls app/Boat.php:Boat.moor, app/Boat.php:Sailor.greet -->
    """
    )


def test_names_that_a_template_binds_are_its_own():
    found, _ = read("@php $boat = 1; @endphp @foreach($boats as $each) @endforeach")
    assert [each.kind for each in found.definitions] == ["lambda"]
    check(
        BOATS
        + r"""
        #- resources/views/a.blade.php
        @use('App\Raft', 'Float')
        @php /** @var \App\Sailor $hand */ $raft = new Float; @endphp
        {{ $raft->moor() }} {{ $hand->greet() }}
        <!-- ^ calls app/Boat.php:Raft.moor, app/Boat.php:Sailor.greet -->
    """
    )
