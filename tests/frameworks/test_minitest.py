from resolver import check


def test_tests_are_entry_points_and_fixtures_are_records():
    check("""
        #- app/models/boat.rb
        class Boat < ApplicationRecord; def moor; end; end
        class Raft; def moor; end; def test_hull; end; end
        # ^ entry nothing
        #- test/test_helper.rb
        class ActiveSupport::TestCase; def sign_in; end; end
        #- test/boat_test.rb
        class BoatTest < ActiveSupport::TestCase
        # ^ entry test
          test "it moors" do
            sign_in; boats(:ark).moor
            # ^ calls test/test_helper.rb:sign_in, app/models/boat.rb:Boat.moor
            rafts(:one).moor
            # ^ calls nothing
          end
        end
        class PlainTest < Minitest::Test
          def setup; end
          # ^ entry fixture
          def test_moor; end
          # ^ entry test
          def prepare; end
          # ^ entry nothing
        end
    """)
