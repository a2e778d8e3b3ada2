from resolver import check


def test_delegate_defines_methods_that_forward():
    check("""
        #- a.rb
        class Owner; def name; end; def home = Pier.new; def self.limit; end; end
        class Pier; def name; end; end
        class Boat
          delegate :name, to: :owner, prefix: true
          # ^ defines method Boat.owner_name; calls a.rb:Boat.owner, a.rb:Owner.name
          delegate :home, :age, to: :@owner, allow_nil: true
          delegate :limit, to: :Owner
          # ^ calls a.rb:Owner.limit
          def initialize = @owner = Owner.new
          def owner = @owner
        end
        def run
          Boat.new.owner_name
          # ^ calls a.rb:Boat.initialize, a.rb:Boat.owner_name, a.rb:Owner.name
          boat = Boat.new
          boat.home.name
          # ^ calls a.rb:Boat.home, a.rb:Owner.home, a.rb:Pier.name
          boat.age(1, exact: true)
          # ^ calls a.rb:Boat.age
          boat.name
          # ^ calls nothing
        end
    """)


def test_missing_methods_are_delegated():
    check("""
        #- a.rb
        class Boat; def moor; end; def title; end; end
        class Raft; def moor; end; end
        class Presenter
          delegate_missing_to :@boat
          def initialize = @boat = Boat.new
          def title = moor
          # ^ calls a.rb:Boat.moor
        end
    """)


def test_attributes_of_a_class_are_fields():
    check("""
        #- a.rb
        class Current < ActiveSupport::CurrentAttributes; attribute :user, :pier; end
        class Boat
          class_attribute :limit
          def run
            Current.pier = limit
            # ^ writes a.rb:Current.pier; reads a.rb:Boat.limit
            Boat.limit = Current.user
            # ^ writes a.rb:Boat.limit; reads a.rb:Current.user
          end
        end
    """)
