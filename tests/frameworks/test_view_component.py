from resolver import check


def test_a_template_has_the_members_of_the_component_beside_it():
    check("""
        #- card.rb
        class Boat; def title; end; end
        class Card < ViewComponent::Base
        # ^ references card.html.erb
          def initialize = @boat = Boat.new
          def shade; end
          def render?; end
          # ^ entry lifecycle method
        end
        #- card.html.erb
        <p class="<%= shade %>"><%= @boat.title %></p>
        <!-- ^ calls card.rb:Card.shade, card.rb:Boat.title -->
        #- note.rb
        class Note; def shade; end; end
        #- note.html.erb
        <%= shade %>
        <!-- ^ calls nothing -->
    """)
