from resolver import check

MODELS = """
        #- boat.rb
        class Boat < ApplicationRecord; has_many :sailors; def title; end; end
        class Sailor < ApplicationRecord; def title; end; end
"""


def test_jobs_and_mailers_are_called_by_their_senders():
    check("""
        #- app/jobs/jobs.rb
        class DredgeJob < ApplicationJob
          before_perform :warm
          # ^ references app/jobs/jobs.rb:DredgeJob.warm
          def perform(id) = self.class.perform_later(id)
          # ^ entry job
          def warm; end
        end
        class Dance; def perform; end; end
        #- app/mailers/tide_mailer.rb
        class TideMailer < ApplicationMailer
          def warn = mail(to: params[:user])
          # ^ references app/views/tide_mailer/warn.html.erb, app/views/tide_mailer/warn.text.erb
          def ebb = mail(template_name: "low")
          # ^ references app/views/tide_mailer/low.text.erb
        end
        #- app/views/tide_mailer/warn.html.erb
        #- app/views/tide_mailer/warn.text.erb
        #- app/views/tide_mailer/ebb.text.erb
        #- app/views/tide_mailer/low.text.erb
        #- app/models/channel.rb
        def silted
          DredgeJob.set(wait: 5).perform_later(1)
          # ^ calls app/jobs/jobs.rb:DredgeJob.perform; framework app/jobs/jobs.rb:DredgeJob.perform
          TideMailer.with(user: 1).warn.deliver_later
          # ^ calls app/mailers/tide_mailer.rb:TideMailer.warn
          Dance.perform_later
          # ^ calls nothing
        end
    """)


def test_an_action_renders_its_view_or_another():
    check("""
        #- app/controllers/application_controller.rb
        class ApplicationController < ActionController::Base
        # ^ references app/views/layouts/application.html.erb
          rescue_from KeyError, with: :missing
          # ^ references app/controllers/application_controller.rb:missing
          private def missing = render("errors/missing", layout: "plain")
          # ^ references app/views/errors/missing.html.erb, app/views/layouts/plain.html.erb
        end
        #- admin/boats_controller.rb
        class Admin::BoatsController < ApplicationController
          layout "plain"
          # ^ references app/views/layouts/plain.html.erb
          prepend_before_action :find, only: %i[show]
          # ^ references admin/boats_controller.rb:find, admin/boats_controller.rb:show
          def show; end
          # ^ references app/views/admin/boats/show.html.erb; entry handler
          def edit
          # ^ references nothing; may reference app/views/admin/boats/edit.html.erb
            render :show
            # ^ references app/views/admin/boats/show.html.erb
          end
          def row = render(partial: "row")
          # ^ references app/views/admin/boats/_row.html.erb
          private
          def find; end
          # ^ references nothing; entry lifecycle method
        end
        class Report; def render(name); end; def run = render("errors/missing"); end
        # ^ calls admin/boats_controller.rb:Report.render
        #- app/views/admin/boats/show.html.erb
        #- app/views/admin/boats/edit.html.erb
        #- app/views/admin/boats/find.html.erb
        #- app/views/admin/boats/_row.html.erb
        #- app/views/boats/show.html.erb
        #- app/views/errors/missing.html.erb
        #- app/views/layouts/application.html.erb
        #- app/views/layouts/plain.html.erb
    """)


def test_a_view_has_what_its_own_action_sets():
    check(f"""{MODELS}
        #- boats_controller.rb
        class BoatsController < ApplicationController
          before_action :find
          def show = @item = Boat.find(1)
          def crew = @item = Sailor.first
          def other = @item = params[:any]
          private def find = @boat = Boat.first
        end
        #- app/views/boats/show.html.erb
        <%= @item.title %>
        <!-- ^ calls boat.rb:Boat.title; reads boats_controller.rb:item -->
        <%= render "header" %>
        #- app/views/boats/_header.html.erb
        <%= @item.title %>
        <!-- ^ calls boat.rb:Boat.title -->
        #- app/views/boats/crew.html.erb
        <%= @item.title %>
        <!-- ^ calls boat.rb:Sailor.title -->
        <% @boat.sailors.each do |sailor| %>
          <b><%= sailor.title %></b>
          <!-- ^ calls boat.rb:Sailor.title -->
        <% end %>
        #- app/views/boats/other.html.erb
        <%= @item.title %>
        <!-- ^ calls nothing; unresolved title -->
    """)


def test_a_partial_has_what_it_is_passed():
    check(f"""{MODELS}
        #- app/helpers/boats_helper.rb
        module BoatsHelper; def thing; end; end
        #- app/views/boats/index.html.erb
        <% boat = Boat.first %>
        <%= render "row", item: boat, thing: params[:any] %>
        <!-- ^ references app/views/boats/_row.html.erb -->
        <%= render "card", boat: (mixed? ? boat : Sailor.first) %>
        <%= render partial: "shared/badge", collection: boat.sailors, as: :who %>
        <%= render partial: "card", object: boat, locals: {{boat:}} %>
        <%= render boat.sailors %>
        <!-- ^ calls boat.rb:Boat.sailors; references app/views/sailors/_sailor.html.erb -->
        <%= render layout: "frame" do %><% end %>
        <!-- ^ references app/views/application/_frame.html.erb -->
        #- app/views/application/_frame.html.erb
        #- app/views/boats/_row.json.erb
        #- app/views/boats/_row.html.erb
        <%= item.title %> <%= thing %>
        <!-- ^ calls boat.rb:Boat.title -->
        #- app/views/shared/_badge.html.erb
        <%= who.title %>
        <!-- ^ calls boat.rb:Sailor.title -->
        #- app/views/boats/_card.html.erb
        <%= card.title %>
        <!-- ^ calls boat.rb:Boat.title -->
        <%= boat.title %>
        <!-- ^ calls boat.rb:Boat.title -->
        #- app/views/sailors/_sailor.html.erb
        <%= sailor.title %>
        <!-- ^ calls boat.rb:Sailor.title -->
        #- app/views/boats/_boat.html.erb
        <%= boat.title %>
        <!-- ^ calls nothing; may call boat.rb:Boat.title -->
    """)


def test_a_view_has_helpers_and_only_the_methods_that_its_controller_exposes():
    check(f"""{MODELS}
        #- boats_controller.rb
        class BoatsController < ApplicationController
          helper_method :current_boat
          # ^ references boats_controller.rb:BoatsController.current_boat
          helper Flags
          def show = helpers.pennant
          # ^ calls app/helpers/boats_helper.rb:pennant; references app/views/boats/show.html.erb
          private
          def current_boat = Boat.first
          def hidden; end
        end
        class PiersController < ApplicationController
          helper_method def current_boat; end
        end
        module Flags; def hoist; end; end
        #- app/helpers/boats_helper.rb
        module BoatsHelper
          def pennant = knots
          # ^ calls app/helpers/sea_helper.rb:SeaHelper.knots
          def twice; end
        end
        #- app/helpers/sea_helper.rb
        module SeaHelper
          def knots = render("boats/log")
          # ^ references app/views/boats/_log.html.erb
          def twice; end
        end
        #- app/views/boats/_log.html.erb
        #- app/views/boats/show.html.erb
        <%= current_boat.title %>
        <!-- ^ calls boats_controller.rb:BoatsController.current_boat, boat.rb:Boat.title -->
        <%= hoist %> <%= hidden %>
        <!-- ^ calls boats_controller.rb:Flags.hoist; unresolved hidden -->
        <%= twice %>
        <!-- ^ may call app/helpers/boats_helper.rb:twice, app/helpers/sea_helper.rb:twice -->
        #- app/views/piers/index.html.erb
        <%= current_boat %>
        <!-- ^ calls boats_controller.rb:PiersController.current_boat -->
        #- lib/templates/report.erb
        <%= pennant %>
        <!-- ^ calls nothing; unresolved pennant -->
    """)


def test_arguments_reach_a_job_and_a_mailers_view():
    check(f"""{MODELS}
        #- jobs.rb
        class MoorJob < ApplicationJob
          def perform(thing) = thing.title
          # ^ calls boat.rb:Boat.title
        end
        class PierMailer < ApplicationMailer
          def notice(thing) = @thing = thing
          def bill = @thing = params[:thing]
        end
        def run
          MoorJob.perform_later(Boat.new)
          PierMailer.notice(Sailor.new).deliver_later
          PierMailer.with(thing: Boat.new).bill.deliver_now
        end
        #- app/views/pier_mailer/bill.text.erb
        <%= @thing.title %>
        <!-- ^ calls boat.rb:Boat.title -->
        #- app/views/pier_mailer/notice.text.erb
        <%= @thing.title %>
        <!-- ^ calls boat.rb:Sailor.title -->
    """)


def test_a_form_knows_its_record_and_an_action_may_choose_a_partial():
    check(f"""{MODELS}
        #- boats_controller.rb
        class BoatsController < ApplicationController
          def new
            @boat = Boat.new
            @banner = {{partial: "sale"}}
          end
        end
        #- app/views/boats/new.html.erb
        <%= turbo_stream.replace "top", partial: "sale" %>
        <!-- ^ references app/views/boats/_sale.html.erb -->
        <%= render @banner %>
        <!-- ^ references app/views/boats/_sale.html.erb -->
        <%= form_with model: @boat do |form| %>
          <%= form.text_field :title %>
          <!-- ^ calls boat.rb:Boat.title -->
          <%= render :partial => "fields", :locals => {{:f => form}} %>
        <% end %>
        #- app/views/boats/_sale.html.erb
        #- app/views/boats/_fields.html.erb
        <%= f.object.title %>
        <!-- ^ calls boat.rb:Boat.title -->
    """)


def test_what_is_likely_rendered_is_only_possible():
    check(f"""{MODELS}
        #- pages_controller.rb
        class PagesController < ApplicationController; end
        # ^ references nothing; may reference app/views/pages/about.html.erb
        #- app/views/pages/about.html.erb
        <%= render pier.boats %>
        <!-- ^ references nothing; may reference app/views/boats/_boat.html.erb -->
        #- app/views/boats/_boat.html.erb
        <%= boat.title %>
        <!-- ^ calls nothing -->
    """)


def test_a_concern_renders_and_a_view_passes_its_variables_to_helpers():
    check(f"""{MODELS}
        #- app/controllers/concerns/guarded.rb
        module Guarded; def refuse = render("boats/show"); end
        # ^ references app/views/boats/show.html.erb
        #- boats_controller.rb
        class BoatsController < ApplicationController; def show = @boat = Boat.first; end
        #- app/views/boats/show.html.erb
        <%= label_of(@boat) %>
        #- app/helpers/boats_helper.rb
        module BoatsHelper; def label_of(thing) = thing.title; end
        # ^ calls boat.rb:Boat.title
    """)


def test_a_controllers_test_names_its_actions():
    check("""
        #- a.rb
        class BoatsController < ApplicationController; def show; end; end
        class PiersController < ApplicationController; def show; end; end
        #- test/boats_controller_test.rb
        class BoatsControllerTest < ActionController::TestCase
          test("shows") { get :show }
          # ^ calls a.rb:BoatsController.show
        end
        #- spec/piers_controller_spec.rb
        RSpec.describe PiersController do
          it("shows") { get :show, params: {id: 1} }
          # ^ calls a.rb:PiersController.show
        end
        #- config/routes.rb
        Rails.application.routes.draw { get :show }
        # ^ calls nothing
    """)
