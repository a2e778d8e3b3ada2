from resolver import check


def test_constants_are_lexical_before_they_are_inherited():
    check("""
        #- a.rb
        class Report; def self.load; end; end
        class Base
          class Error; def self.load; end; end
          class Row; def self.load; end; end
        end
        module Admin
          class Report; def self.load; end; end
          class Error; def self.load; end; end
          Short = ::Report
        end
        #- b.rb
        module Admin
          class Panel < Base
            def show
              Report.load; Error.load; Row.load
              # ^ calls a.rb:Admin.Report.load, a.rb:Admin.Error.load, a.rb:Base.Row.load
              Short.new
              # ^ calls a.rb:Report
            end
          end
        end
        class Admin::Compact
          def show = Report.new
          # ^ calls a.rb:Report
        end
        class Zeitwerk::Implied; def self.go; end; end
        Admin::Compact.new.show; Zeitwerk::Implied.go
        # ^ calls b.rb:Compact, b.rb:Compact.show, b.rb:Implied.go
    """)


def test_mixins_and_reopened_classes():
    check("""
        #- a.rb
        module First; def save; end; def name; end; end
        module Second; def save; end; end
        module Audit; def store; end; end
        module Finders; def name; end; end
        class Post
          include First
          include Second
          prepend Audit
          extend Finders
          def store; end
        end
        #- b.rb
        class Post
          def run
            save; store; name
            # ^ calls a.rb:Second.save, a.rb:Audit.store, a.rb:First.name
          end
          def save_all = Post.name
          # ^ calls a.rb:Finders.name
        end
        class Draft < Post
          def run = super
          # ^ calls b.rb:Post.run
          def save_all(all) = super()
          # ^ calls b.rb:Post.save_all
        end
    """)


def test_ways_to_make_class_methods():
    check("""
        #- a.rb
        module Hooked
          def self.included(base); base.extend(Macros); end
          module Macros; def hook; end; end
        end
        module Concern
          module ClassMethods; def scope; end; end
          class_methods do
            def tag; end
          end
        end
        module Text
          module_function
          def tidy; end
        end
        class Decoy; def hook; end; def scope; end; def tag; end; def tidy; end; end
        class Post
          include Hooked
          include Concern
          hook; scope; tag; Text.tidy
          # ^ calls a.rb:Macros.hook, a.rb:ClassMethods.scope, a.rb:Concern.tag, a.rb:Text.tidy
          class << self
            def build = new.check
            # ^ calls a.rb:Post.initialize, a.rb:Post.check
          end
          def initialize; end
          def check = self.class.build
          # ^ calls a.rb:Post.build
        end
    """)


def test_a_bare_name_is_a_call_unless_it_is_a_variable():
    check("""
        #- a.rb
        total = 1
        class Till
          def total; end
          def total=(value); end
          def run(given = total)
          # ^ calls a.rb:Till.total
            puts "#{total}" if given
            # ^ calls a.rb:Till.total
            self.total = 2
            # ^ implicit a.rb:Till.total=
            show(total:)
            # ^ calls a.rb:Till.total
            all.each { |total| total }
            # ^ calls nothing
            total = 3
            all.each { total + 1 }
            # ^ calls nothing
            total()
            # ^ calls a.rb:Till.total
          end
        end
    """)


def test_instance_variables_attributes_and_results():
    check("""
        #- a.rb
        class Card; def pay; end; alias settle pay; alias_method :clear_all, :pay; end
        class Bank; def pay; end; end
        Pair = Struct.new(:left) do
          def pay; end
        end
        class Till
          attr_reader :card
          def initialize
            @card = Card.new
            @banks = []
            @banks << Bank.new
          end
          def bank
            @bank ||= Bank.new
          rescue IOError
            nil
          end
          # @param other [Card, nil]
          def run(other, any)
            card.pay
            # ^ calls a.rb:Card.pay
            other&.settle
            # ^ calls a.rb:Card.pay
            @card.clear_all
            # ^ calls a.rb:Card.pay
            bank.pay
            # ^ calls a.rb:Till.bank, a.rb:Bank.pay
            @banks.each { |each| each.pay }
            # ^ calls a.rb:Bank.pay
            @banks.each(&:pay)
            # ^ references a.rb:Bank.pay
            Pair.new(1).pay
            # ^ calls a.rb:Pair, a.rb:Pair.pay
            any.pay if any.is_a?(Card)
            # ^ calls a.rb:Card.pay
            case any when Bank then any.send(:pay) end
            # ^ calls a.rb:Bank.pay
          end
        end
    """)


def test_an_unknown_receiver_goes_only_to_a_method_with_no_rival():
    check("""
        #- a.rb
        class Card; def authorise; end; def pay; end; def close; end; def owner_name; end; end
        class Bank; def pay; end; attr_reader :owner_name; end
        #- b.rb
        def run(any, one, two, three)
          any.authorise
          # ^ may call a.rb:Card.authorise; calls nothing
          one.pay; two.close; three.owner_name
          # ^ calls nothing; may call nothing; unresolved pay, close, owner_name
          "text".authorise; Library.new.authorise; Library.authorise
          # ^ calls nothing; may call nothing
        end
    """)


def test_nothing_that_follows_from_a_guess_is_stated():
    check("""
        #- a.rb
        class Receipt; def post; end; def sender=(who); end; end
        class Letter; def post; end; def sender=(who); end; end
        class Card; def authorise = Receipt.new; def batch = [Receipt.new]; end
        #- b.rb
        class Till
          def initialize(any) = @receipt = any.authorise
          def again(any) = any.authorise
          def run(any)
            any.authorise.post
            # ^ may call a.rb:Card.authorise, a.rb:Receipt.post; calls nothing
            kept = any.authorise
            kept.post; @receipt.post
            # ^ may call a.rb:Receipt.post; calls nothing
            kept.sender = 1
            # ^ references nothing
            any.batch.each { |each| each.post }
            # ^ may call a.rb:Card.batch, a.rb:Receipt.post; calls nothing
            again(any).post
            # ^ calls b.rb:Till.again; may call a.rb:Receipt.post
            Card.new.authorise.post; kept.post
            # ^ calls a.rb:Card, a.rb:Card.authorise, a.rb:Receipt.post; may call nothing
          end
        end
        #- c.rb
        Till.new(1).again(2).post
        # ^ calls b.rb:Till.initialize, b.rb:Till.again; may call a.rb:Receipt.post
    """)


def test_a_guess_among_namesakes_is_still_unresolved():
    check("""
        #- a.rb
        class Pen; def refill; end; def click; end; end
        class InkPot; def refill; end; end
        def run(pen)
          pen.refill; pen.click
          # ^ may call a.rb:Pen.refill, a.rb:Pen.click; unresolved refill
        end
    """)


def test_one_heirs_override_of_a_library_method_is_only_possible():
    check("""
        #- a.rb
        module Audited
          def audit = persist
          # ^ calls nothing; may call a.rb:Post.persist
        end
        class Post < Library::Row; include Audited; def persist; end; end
        class Vote < Library::Row; include Audited; end
    """)


def test_rspec_groups():
    check("""
        #- a.rb
        class Card; def pay; end; end
        class Bank; def pay; end; def helper; end; end
        module Helpers; def helper; end; end
        #- a_spec.rb
        RSpec.describe Card do
          include Helpers
          let(:bank) { Bank.new }
          before { @card = described_class.new }
          # ^ calls a.rb:Card
          def own; end
          context "inside" do
            it "pays" do
              bank.pay; helper; own
              # ^ calls a.rb:Bank.pay, a.rb:Helpers.helper, a_spec.rb:own
              @card.pay
              # ^ calls a.rb:Card.pay
            end
          end
        end
    """)


def test_require():
    check("""
        #- lib/shop/json.rb
        #- lib/shop/cart.rb
        #- spec/helper.rb
        #- lib/shop/main.rb
        require "json"
        # ^ imports nothing
        require "shop/cart"
        # ^ imports lib/shop/cart.rb
        require_relative "json"
        # ^ imports lib/shop/json.rb
        autoload :Cart, "shop/cart"
        # ^ imports lib/shop/cart.rb
        require File.expand_path("../cart", __FILE__)
        # ^ imports lib/shop/cart.rb
        require "#{__dir__}/cart"
        # ^ imports lib/shop/cart.rb
        #- spec/shop/cart_spec.rb
        require "helper"
        # ^ imports spec/helper.rb
    """)


def test_a_guess_may_follow_overrides_and_the_receivers_name():
    check("""
        #- a.rb
        class Shape; def area; end; def draw = outline; end
        # ^ calls a.rb:Circle.outline
        class Circle < Shape; def area; end; def outline; end; end
        class Pen; def outline; end; def refill; end; end
        class InkPot; def refill; end; end
        #- b.rb
        class Page
          def initialize; @ink_pot = nil; end
          def run(any, pen, new)
            any.area
            # ^ may call a.rb:Shape.area; calls nothing
            pen.refill; @ink_pot.refill
            # ^ may call a.rb:Pen.refill, a.rb:InkPot.refill; calls nothing
            any.refill; area; new
            # ^ calls nothing; may call nothing
          end
        end
    """)


def test_blocks_that_run_on_an_instance():
    check("""
        #- a.rb
        class String; def shout; end; end
        class Page < Controller
          before_action :sign_in
          # ^ references a.rb:Page.sign_in
          after_save { notify }
          # ^ calls a.rb:Page.notify
          NAMES.each { |name| define_method(name) { notify } }
          # ^ calls a.rb:Page.notify
          NAMES.each { notify; String.new }
          # ^ calls nothing
          def sign_in; end
          def notify; end
        end
    """)


def test_a_block_receives_what_is_yielded():
    check("""
        #- a.rb
        class Decoy; def apply; end; end
        module App
          class Settings
            include Singleton
            def apply; end
            class << self
              def change; yield instance; end
              alias_method :configure, :change
            end
          end
        end
        class << App::Settings
          def every = [new]
        end
        App::Settings.configure { |given| given.apply }
        # ^ calls a.rb:Settings.change, a.rb:Settings.apply; references a.rb:Settings
        App::Settings.every.each { it.apply }
        # ^ calls a.rb:Settings.every, a.rb:Settings.apply
    """)


def test_a_field_with_an_untyped_value_may_hold_another_type():
    check("""
        #- a.rb
        class Page; def title; end; end
        class Book; def title; end; end
        class Note
          def initialize(parent) = @parent = parent
          def reset = @parent = Page.new
          def label = @parent.title
          # ^ flow a.rb:Page.title; unresolved title
        end
    """)


def test_a_guess_follows_what_else_the_receiver_is_asked():
    check("""
        #- a.rb
        class Card; def pay; end; def expire; end; def close; end; end
        class Bank; def pay; end; def audit; end; def close; end; end
        #- b.rb
        def settle(one, other, stream, foreign)
          one.expire; other.audit
          one.pay; other.close
          # ^ may call a.rb:Card.pay, a.rb:Bank.close; calls nothing
          stream.flush; stream.close
          # ^ calls nothing; may call nothing
          foreign.wiggle; foreign.wobble; foreign.expire
          # ^ calls nothing; may call nothing
        end
        def later(one) = one.close
        # ^ may call a.rb:Card.close; calls nothing
    """)


def test_a_guess_leaves_out_what_the_call_cannot_reach():
    check("""
        #- lib/a.rb
        class Card; def pay(sum, note = nil); end; def sign; end; def lend; end; end
        class Bank
          def pay; end
          private
          def sign; end
        end
        #- test/fakes.rb
        class Fake; def lend; end; end
        #- lib/b.rb
        def run(a, b, c, d, e, sums)
          a.pay(1); b.sign; c.lend
          # ^ may call lib/a.rb:Card.pay, lib/a.rb:Card.sign, lib/a.rb:Card.lend; calls nothing
          d.pay(&e)
          # ^ may call lib/a.rb:Bank.pay; calls nothing
          e.pay(*sums)
          # ^ calls nothing; may call nothing
        end
    """)


def test_prepending_from_outside_and_from_a_method():
    check("""
        #- a.rb
        module Timed; def run; end; end
        module Muted; def stop; end; end
        class Job
          def run; end
          def stop; end
          def self.mute = prepend Muted
          def freeze = super
        end
        Job.prepend(Timed)
        Job.new.run; Job.new.freeze.stop
        # ^ calls a.rb:Job, a.rb:Timed.run, a.rb:Job.freeze, a.rb:Job.stop
    """)


def test_a_mixin_named_through_the_superclass():
    check("""
        #- a.rb
        class Base; module Paying; def pay; end; end; end
        class Other; module Paying; def pay; end; end; end
        class Card < Base
          include Paying
          def run = pay
          # ^ calls a.rb:Base.Paying.pay
        end
    """)


def test_what_every_object_has_and_what_a_library_adds():
    check("""
        #- a.rb
        class Buffer; def html_safe; end; end
        class Object; def present?; end; end
        #- b.rb
        def run(any, text)
          any.present?; text.html_safe
          # ^ may call a.rb:Object.present?; calls nothing
        end
    """)


def test_a_mixin_calls_what_its_includers_agree_on():
    check("""
        #- mixin.rb
        module Billing
          def settle = charge
          # ^ calls card.rb:Card.charge
          def note = @ledger.record
          # ^ calls card.rb:Ledger.record
          def save = super
          # ^ calls card.rb:Row.save
          def mixed = label
          # ^ calls nothing
        end
        #- card.rb
        class Ledger; def record; end; end
        class Row; def save; end; end
        class Card < Row
          include Billing
          def initialize; @ledger = Ledger.new; end
          def charge; end
          def label; end
        end
        class Voucher
          include Billing
          def label; end
        end
        #- other.rb
        class Battery; def charge; end; def record; end; def save; end; end
    """)


def test_the_first_module_of_one_include_wins():
    check("""
        #- a.rb
        module First; def run; end; def stop; end; end
        module Second; def run; end; def stop; end; end
        module Later; def stop; end; end
        class Job
          include First, Second
          include Later
        end
        class Task; prepend First, Second; end
        Job.new.run; Job.new.stop
        # ^ calls a.rb:Job, a.rb:First.run, a.rb:Later.stop
        Task.new.run
        # ^ calls a.rb:Task, a.rb:First.run
    """)


def test_an_alias_is_the_types_or_its_instances_but_not_both():
    check("""
        #- a.rb
        class Base
          def self.start; end
          def make; end
        end
        class Job < Base
          def run; end
          alias start run
          class << self
            def build; end
            alias make build
          end
        end
        def use(job = Job.new)
          Job.start; Job.make
          # ^ calls a.rb:Base.start, a.rb:Job.build
          job.start; job.make
          # ^ calls a.rb:Job.run, a.rb:Base.make
        end
    """)


def test_a_record_has_its_librarys_methods_and_its_own():
    check("""
        #- app/models/boat.rb
        class ApplicationRecord < ActiveRecord::Base; end
        class Boat < ApplicationRecord
          def self.afloat = where(sunk: false)
          def moor; end
        end
        class Raft; def moor; end; def self.afloat; end; end
        #- app/controllers/pins_controller.rb
        class PinsController < ActionController::Base
          def save; end
          def run(any)
            boat = Boat.find(1)
            boat.save; Boat.where(a: 1).first.save; Boat.all.each { |each| each.save }
            # ^ calls nothing; may call nothing; unresolved nothing
            any.save
            # ^ calls nothing; may call nothing; unresolved save
            boat.reload.moor
            # ^ calls app/models/boat.rb:Boat.moor
            Boat.includes(:crew).where.not(a: 1).find_each { |each| each.moor }
            # ^ calls app/models/boat.rb:Boat.moor
            Boat.order(:name).afloat.last.moor
            # ^ calls app/models/boat.rb:Boat.afloat, app/models/boat.rb:Boat.moor
            boat.first.moor; Raft.find(1).moor
            # ^ calls nothing
          end
        end
    """)


def test_without_records_save_is_a_name_like_any_other():
    check("""
        #- a.rb
        class Store; def save; end; end
        def run(any) = any.save
        # ^ may call a.rb:Store.save
    """)


def test_reopening_a_library_does_not_define_it():
    check("""
        #- Gemfile
        gem "redis-client"
        #- config/initializers/patches.rb
        module Rails
          module Shortcuts; def captain; end; end
          def self.staging?; end
        end
        class Redis; def warm; end; end
        module Net; class HTTP; def retry_once; end; end; end
        module ActiveRecord; class Base; def audit; end; end; end
        module Unlisted; def self.extra; end; end
        #- app/models/boat.rb
        class Boat < ActiveRecord::Base
        # ^ inherits nothing
          include Rails::Shortcuts
          # ^ mixes_in config/initializers/patches.rb:Rails.Shortcuts
          def log(any)
            Rails.logger.info; Unlisted.logger; any.is_a?(Redis); Net::HTTP.get
            # ^ references nothing; calls nothing
            Redis.new.warm; Net::HTTP.new.retry_once
            # ^ calls config/initializers/patches.rb:warm, config/initializers/patches.rb:retry_once
            Boat.find(1).audit; captain
            # ^ calls config/initializers/patches.rb:audit, config/initializers/patches.rb:captain
          end
          def extras
            Rails.staging?; Unlisted.extra
            # ^ calls config/initializers/patches.rb:staging?, config/initializers/patches.rb:extra
          end
        end
    """)


def test_a_projects_own_type_may_have_a_librarys_name():
    check("""
        #- Gemfile
        gem "github-markup"
        #- extras/github.rb
        class Github; end
        #- lib/rack.rb
        require "rack/utils"
        #- tools.rb
        module Rack; LIMIT = 1; end
        class Logger; def initialize; end; def note; end; end
        class Set < Array; end
        module Flags; def self.on?; end; end
        module Marker; end
        #- main.rb
        Github.new; Logger.new; Set.new
        # ^ calls extras/github.rb:Github, tools.rb:Logger.initialize, tools.rb:Set
        puts Github.generated, Flags.on?, Marker, Rack
        # ^ references extras/github.rb:Github, tools.rb:Flags, tools.rb:Marker, tools.rb:Rack
    """)


def test_what_is_added_to_a_core_class_resolves():
    check("""
        #- lib/string.rb
        module Loud; def yell; end; end
        class String
          include Loud
          # ^ mixes_in lib/string.rb:Loud
          def shout = whisper
          # ^ calls lib/string.rb:String.whisper
          def whisper; end
          def self.blank; end
        end
        class Array; def middle; end; end
        class Integer; def boats; end; end
        module Kernel; def trace; end; end
        class Decoy; def shout; end; def middle; end; def boats; end; def trace; end; end
        #- main.rb
        "a".shout; "a".yell; String.blank; String.new
        # ^ calls lib/string.rb:String.shout, lib/string.rb:yell, lib/string.rb:blank
        # ^ references nothing
        [1].middle; 2.boats
        # ^ calls lib/string.rb:Array.middle, lib/string.rb:Integer.boats
        class Job; def run = trace; end
        # ^ calls lib/string.rb:Kernel.trace
        "a".blank; String.shout; 1.5.boats
        # ^ calls nothing; may call nothing
    """)


def test_what_scripts_and_specs_give_every_object_does_not_replace_a_librarys_method():
    check("""
        #- script/export.rb
        def render; end
        def stamp; end
        #- spec/helper.rb
        module Sessions; def sign_in; end; end
        RSpec.configure { |config| config.include Sessions }
        def build_user; end
        #- spec/pages_spec.rb
        describe("pages") { it("shows") { sign_in; build_user } }
        # ^ calls spec/helper.rb:sign_in, spec/helper.rb:build_user
        #- app/pages.rb
        class Pages < Library::Controller
          def show = render(sign_in)
          # ^ calls nothing; may call script/export.rb:render
        end
        class Plain
          def show = stamp(sign_in, build_user)
          # ^ calls script/export.rb:stamp; may call nothing
        end
    """)


def test_a_method_of_one_object_is_no_function():
    check("""
        #- config.rb
        class << Rails.application
          def domain; end
        end
        io = Library.open
        def io.drain; end
        #- a.rb
        class Plain; def run = drain(domain); end
        # ^ calls nothing; may call nothing; unresolved drain, domain
    """)
