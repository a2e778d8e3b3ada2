"""Ruby's fields, constants and globals, and the methods that its operators run."""

from resolver import check, reader_of, split_files

from graphify.resolve import Resolver


def test_an_accessor_and_its_instance_variable_are_one_field():
    check("""
        #- a.rb
        class Crate
          attr_accessor :litres
        end
        class Cask
          attr_accessor :litres
          # ^ defines field Cask.litres; reads nothing
          attr_writer :seal
          # ^ defines field Cask.seal
          alias volume litres
          def fill(other)
            @litres = 1
            # ^ writes a.rb:Cask.litres; reads nothing; defines nothing
            self.litres += 1
            # ^ writes a.rb:Cask.litres; reads nothing
            @litres + litres
            # ^ reads a.rb:Cask.litres
            volume
            # ^ reads a.rb:Cask.litres
            Crate.new.litres, self.seal = 1, 2
            # ^ writes a.rb:Crate.litres, a.rb:Cask.seal
            [Crate.new].map(&:litres)
            # ^ reads a.rb:Crate.litres
            other.litres
            # ^ reads nothing; loses litres
            other.seal = 1
            # ^ writes nothing; loses seal
          end
          def drain(litres)
            litres
            # ^ reads nothing
          end
        end
    """)


def test_a_field_belongs_to_the_topmost_type_that_sets_it():
    check("""
        #- a.rb
        module Labelled
          def label = @label
          # ^ reads a.rb:Cask.label#field
        end
        class Vessel
          def initialize
            @staves = []
            # ^ defines field Vessel.staves; writes a.rb:Vessel.staves
          end
          def hoops = @rings
          # ^ reads nothing; loses rings
          attr_reader :size
        end
        class Cask < Vessel
          include Labelled
          def label = @label ||= "mild"
          def mend(other)
            @staves = []
            # ^ defines nothing; writes a.rb:Vessel.staves
            @rings, @bung = 1, 2
            # ^ writes a.rb:Cask.rings, a.rb:Cask.bung
            other.bung
            # ^ loses nothing
          end
          def size = 1
          # ^ overrides a.rb:Vessel.size
        end
        class Keg < Vessel
          def add(stave) = @staves << stave
          # ^ reads a.rb:Vessel.staves; writes nothing
        end
    """)


def test_a_class_and_its_instances_have_fields_of_their_own():
    check("""
        #- a.rb
        class Cask
          @@made = 0
          class << self
            attr_accessor :size
          end
          attr_accessor :size
          def self.reset = @size = 1
          # ^ writes a.rb:Cask.size
          def grow
            @size = Cask.size
            # ^ writes a.rb:Cask.size#2; reads a.rb:Cask.size
          end
        end
        class Keg < Cask
          def count = @@made += 1
          # ^ writes a.rb:Cask.made; reads nothing
        end
    """)


def test_constants_are_lexical_and_then_inherited():
    check("""
        #- a.rb
        LIMIT = least = 1
        # ^ defines constant LIMIT
        module Cellar
          LIMIT = 2
          # ^ defines constant Cellar.LIMIT
          class Vessel
            LIMIT = 3
            LOW, HIGH = 1, 2
          end
          class Cask < Vessel
            def full = LIMIT + HIGH
            # ^ reads a.rb:Cellar.LIMIT, a.rb:Cellar.Vessel.HIGH
          end
        end
        #- b.rb
        class Cellar::Keg < Cellar::Vessel
          def full = LIMIT
          # ^ reads a.rb:Cellar.Vessel.LIMIT
          def most = Cellar::LIMIT
          # ^ reads a.rb:Cellar.LIMIT; references a.rb:Cellar
        end
    """)


def test_a_global_is_one_variable_for_every_file():
    check("""
        #- a.rb
        class Log
          def say; end
        end
        def start = $log = Log.new
        # ^ defines function start, variable log
        #- b.rb
        def run(log)
          $log.say
          # ^ reads a.rb:log; calls a.rb:Log.say
          $stdout = log
          # ^ defines nothing
          $other.say
          # ^ calls nothing; may call a.rb:Log.say
        end
    """)


def test_the_members_of_a_struct_are_fields():
    check("""
        #- a.rb
        Point = Struct.new(:x)
        # ^ defines class Point, field Point.x
        Place = Data.define(:x)
        class Mark < Struct.new(:x)
          def initialize(x:) = super(x)
        end
        def move
          point = Point.new(x: 1)
          # ^ writes a.rb:Point.x; reads nothing
          point.x = Mark.new(x: 1).x
          # ^ writes a.rb:Point.x; reads a.rb:Mark.x
          Place.new(1).with(x: 2)
          # ^ writes a.rb:Place.x
        end
    """)


def test_setters_and_operators_are_implicit_calls():
    check("""
        #- a.rb
        class Rack
          def size; end
          def size=(n); end
          def [](slot); end
          def []=(slot, cask); end
          def +(other) = self
          def -@; end
          def <=>(other); end
          def ==(other); end
          def each; end
          def to_s; end
        end
        def stack(other)
          rack = Rack.new
          rack.size = 1
          # ^ implicit a.rb:Rack.size=; writes nothing
          rack.size += 1
          # ^ implicit a.rb:Rack.size, a.rb:Rack.size=
          rack[0] = 1
          # ^ implicit a.rb:Rack.[]=
          rack[0] ||= 1
          # ^ implicit a.rb:Rack.[], a.rb:Rack.[]=
          -(rack + rack)
          # ^ implicit a.rb:Rack.+, a.rb:Rack.-@
          rack < other || rack != other
          # ^ implicit a.rb:Rack.<=>, a.rb:Rack.==
          for cask in rack do puts "#{rack}" end
          # ^ implicit a.rb:Rack.each, a.rb:Rack.to_s
          other + [rack][0]
          # ^ implicit nothing; unresolved nothing
          other.size = 1
          # ^ implicit nothing; loses size=
        end
    """)


def test_a_factory_gives_its_class():
    check("""
        #- app/models.rb
        class OakCask
          def tap!; end
        end
        class Keg
          def tap!; end
        end
        class Tun
          def tap!; end
        end
        module CellarHelper
          def tap!; end
        end
        #- spec/factories.rb
        FactoryBot.define do
          factory :oak_cask do
            factory :keg
          end
          factory :barrel, class: "Keg"
          factory :old_barrel, parent: :barrel
        end
        #- spec/cask_spec.rb
        describe CellarHelper do
          it "taps" do
            create(:oak_cask).tap!
            # ^ calls app/models.rb:OakCask.tap!
            FactoryBot.build(:keg).tap!
            # ^ calls app/models.rb:OakCask.tap!
            create_list(:old_barrel, 2).first.tap!
            # ^ calls app/models.rb:Keg.tap!
            create(:tun).tap!
            # ^ calls nothing
            Shop.create(:barrel).tap!
            # ^ calls nothing
            helper.tap!
            # ^ calls app/models.rb:CellarHelper.tap!
          end
        end
    """)


def test_a_callbacks_conditions_name_methods():
    check("""
        #- a.rb
        class Casks < ApplicationController
          before_action :load, only: [:show], if: :open?
          # ^ references a.rb:Casks.load, a.rb:Casks.show, a.rb:Casks.open?
          def load; end
          def show; end
          def open?; end
        end
    """)


def test_only_what_other_objects_can_reach_is_public():
    files = split_files("""
        #- a.rb
        class Cask
          MOST = LEAST = 1
          private_constant :LEAST
          attr_reader :size, :age
          def fill = @wine ||= "secret"
          private
          attr_accessor :bung
        end
    """)
    symbols = Resolver(reader_of(files)).resolve("a.rb").symbols
    assert {
        s.name: (s.signature, s.public) for s in symbols if s.kind in ("field", "constant")
    } == {
        "MOST": ("MOST", True),
        "LEAST": ("LEAST", False),
        "size": ("attr_reader :size", True),
        "age": ("attr_reader :age", True),
        "wine": ("@wine", False),
        "bung": ("attr_accessor :bung", False),
    }
