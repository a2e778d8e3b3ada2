from resolver import check


def test_an_association_is_a_method_that_gives_its_model():
    check("""
        #- keeper.rb
        class Keeper < ApplicationRecord
          has_many :hives, -> { calm }, inverse_of: :owner
          # ^ defines method Keeper.hives; calls hive.rb:Hive.calm
          # ^ references hive.rb:Hive, hive.rb:Hive.owner
          has_many :colonies, through: :hives
          has_many :rulers, through: :colonies, source: :queen
          with_options dependent: :destroy do
            has_one :suit, class_name: "Gear::Suit"
          end
          scope :calm, -> { all }
          def ring; end
          def rounds
            hives.each { |hive| hive.check }
            # ^ calls keeper.rb:Keeper.hives, hive.rb:Hive.check
            colonies.first.check
            # ^ calls keeper.rb:Keeper.colonies, hive.rb:Colony.check
            rulers.where(age: 1).map(&:check)
            # ^ references hive.rb:Queen.check
            suit.try(:check)
            # ^ calls keeper.rb:Keeper.suit, hive.rb:Gear.Suit.check
            hives.new(size: 1).owner.ring
            # ^ calls keeper.rb:hives, hive.rb:owner, keeper.rb:ring
            build_suit.check
            # ^ calls keeper.rb:Keeper.suit, hive.rb:Gear.Suit.check
            self.suit = nil; hive_ids
            # ^ calls keeper.rb:Keeper.suit, keeper.rb:Keeper.hives
          end
        end
        #- hive.rb
        class Hive < ApplicationRecord
          belongs_to :owner, class_name: "Keeper"
          has_one :colony
          scope :calm, -> { all }
          def check; end
        end
        class Owner; def ring; end; end
        class Colony < ApplicationRecord; belongs_to :queen; def check; end; end
        class Queen < ApplicationRecord; def check; end; end
        class Suit; def check; end; end
        module Gear; class Suit < ApplicationRecord; def check; end; end; end
    """)


def test_a_model_is_sought_in_the_owners_namespace_and_by_its_file():
    check("""
        #- app/models/shop/order.rb
        module Shop
          class Order < ApplicationRecord
            has_many :items
            # ^ references app/models/shop/order.rb:Shop.Item
            has_many :people
            # ^ references app/models/item.rb:Person
            has_many :api_keys
            # ^ references app/models/api_key.rb:APIKey
          end
          class Item < ApplicationRecord; end
        end
        #- app/models/item.rb
        class Item < ApplicationRecord; end
        class Person < ApplicationRecord; end
        #- app/models/api_key.rb
        class APIKey < ApplicationRecord; end
    """)


def test_a_polymorphic_association_gives_the_models_that_claim_it():
    check("""
        #- a.rb
        class Picture < ApplicationRecord
          belongs_to :subject, polymorphic: true
          # ^ references nothing
          def title = subject.caption
          # ^ calls a.rb:Picture.subject, a.rb:Boat.caption, a.rb:Pier.caption
        end
        class Subject < ApplicationRecord; def caption; end; end
        class Boat < ApplicationRecord; has_many :pictures, as: :subject; def caption; end; end
        class Pier < ApplicationRecord; has_one :picture, as: :subject; def caption; end; end
    """)


def test_a_look_alike_macro_gives_no_type():
    check("""
        #- a.rb
        class Keeper < ApplicationRecord; def notify; end; end
        class Form
          def self.belongs_to(name); end
          belongs_to :keeper
          # ^ references nothing
          def run = keeper.notify
          # ^ calls a.rb:Form.keeper
        end
        Routes.draw do
          scope :admin, -> { 1 }
          # ^ defines nothing
        end
    """)


def test_a_written_method_keeps_its_name_from_a_macro():
    check("""
        #- a.rb
        class Boat < ApplicationRecord
          belongs_to :owner
          # ^ defines nothing; references a.rb:Owner
          def owner = super || Owner.new
          def run = owner.notify
          # ^ calls a.rb:Boat.owner, a.rb:Owner.notify
        end
        class Owner < ApplicationRecord; def notify; end; end
    """)


def test_scopes_and_class_methods_chain():
    check("""
        #- a.rb
        class Boat < ApplicationRecord
          scope :afloat, -> { where(sunk: false) }
          # ^ defines method Boat.afloat
          scope :longer, lambda { |feet| afloat.where(feet: feet) }
          # ^ calls a.rb:Boat.afloat
          def self.newest = order(:built).last
          def moor; end
        end
        class Yacht < Boat; def moor; end; end
        class Raft < ApplicationRecord; scope :afloat, -> { all }; def moor; end; end
        def run
          Boat.longer(3).afloat.newest.moor
          # ^ calls a.rb:Boat.longer, a.rb:Boat.afloat, a.rb:Boat.newest, a.rb:Boat.moor
          Yacht.afloat.find_each { |each| each.moor }
          # ^ calls a.rb:Boat.afloat, a.rb:Yacht.moor
          Raft.find_by_name("Ark").moor
          # ^ calls a.rb:Raft.moor
        end
    """)


def test_a_concern_lends_its_macros():
    check("""
        #- a.rb
        module Taggable
          extend ActiveSupport::Concern
          included do
            has_many :tags
            # ^ references a.rb:Tag
            scope :tagged, -> { joins(:tags) }
            before_save :tidy, if: :dirty?
            # ^ references a.rb:Taggable.tidy, a.rb:Boat.dirty?
          end
          class_methods do
            def popular = tagged
            # ^ calls a.rb:Taggable.tagged
            def fresh = where(age: 0)
          end
          def tidy = tags.each { |tag| tag.strip }
          # ^ calls a.rb:Taggable.tags, a.rb:Tag.strip; entry lifecycle method
        end
        class Tag < ApplicationRecord; def strip; end; end
        class Boat < ApplicationRecord; include Taggable; def dirty?; end; def moor; end; end
        def newest = Boat.fresh.last.moor
        # ^ calls a.rb:Taggable.fresh, a.rb:Boat.moor
        def run = Boat.tagged.first.moor
        # ^ calls a.rb:Taggable.tagged, a.rb:Boat.moor
    """)


def test_an_enums_methods_are_uses_of_it():
    check("""
        #- a.rb
        class Boat < ApplicationRecord
          enum :status, %i[afloat sunk]
          # ^ defines method Boat.status
          enum rig: {sloop: 0, ketch: 1}, _prefix: true
          enum :hull, wood: 0, steel: 1, suffix: :built
          def moor; end
          def run
            sunk!
            # ^ calls a.rb:Boat.status
            rig_ketch?; wood_built?
            # ^ calls a.rb:Boat.rig, a.rb:Boat.hull
            ketch?; adrift?
            # ^ calls nothing
            Boat.all.not_sunk.first.moor
            # ^ calls a.rb:Boat.status, a.rb:Boat.moor
            Boat.statuses
            # ^ calls a.rb:Boat.status
          end
        end
    """)


def test_a_query_uses_what_it_names():
    check("""
        #- a.rb
        class Boat < ApplicationRecord
          has_many :sailors
          attribute :fee, :integer
          store_accessor :settings, :colour
          def name; end
          def nickname=(text); end
        end
        class Sailor < ApplicationRecord; has_one :hat; end
        class Hat < ApplicationRecord; has_one :badge; end
        def run(boat)
          Boat.includes(sailors: [{hat: :badge}])
          # ^ references a.rb:Boat, a.rb:Boat.sailors, a.rb:Sailor.hat, a.rb:Hat.badge
          Boat.where(fee: 1, name: "Ark").order(:name)
          # ^ reads a.rb:Boat.fee; references a.rb:Boat
          Boat.new(nickname: "A", colour: "red")
          # ^ calls a.rb:Boat, a.rb:Boat.nickname=; writes a.rb:Boat.colour
          Boat.first.update!(fee: 2)
          # ^ writes a.rb:Boat.fee
          boat.includes(:sailors)
          # ^ references nothing
        end
    """)


def test_callbacks_and_validations_name_methods():
    check("""
        #- a.rb
        class Boat < ApplicationRecord
          attr_accessor :terms
          after_create_commit :announce, unless: %i[draft? sunk?]
          # ^ references a.rb:Boat.announce, a.rb:Boat.draft?, a.rb:Boat.sunk?
          before_save -> { announce }
          # ^ calls a.rb:Boat.announce
          before_destroy Auditor.new
          # ^ references a.rb:Auditor.before_destroy
          validates :terms, acceptance: {if: :draft?}, flag: true
          # ^ reads a.rb:Boat.terms
          # ^ references a.rb:Boat.draft?, a.rb:FlagValidator, a.rb:FlagValidator.validate_each
          validates_presence_of :name, if: :sunk?
          # ^ references a.rb:Boat.sunk?
          def announce; end
          # ^ entry lifecycle method
          def draft?; end
          # ^ entry nothing
          def sunk?; end
        end
        class Auditor; def before_destroy(record); end; def before_save(record); end; end
        class FlagValidator < ActiveModel::EachValidator
          def validate_each(record, name, value); end
          # ^ entry lifecycle method
        end
    """)
