from resolver import check


def test_the_current_record_is_of_the_model_that_devise_signs_in():
    check("""
        #- user.rb
        class User < ApplicationRecord; devise :lockable; def greet; end; end
        class Guest < ApplicationRecord; def greet; end; end
        #- app/controllers/sessions_controller.rb
        class SessionsController < Devise::SessionsController
          def create = current_user.greet
          # ^ calls user.rb:User.greet; entry handler
          def visit = current_guest.greet
          # ^ calls nothing
        end
        #- app/views/layouts/_bar.html.erb
        <%= current_user.greet %>
        <!-- ^ calls user.rb:User.greet -->
    """)
