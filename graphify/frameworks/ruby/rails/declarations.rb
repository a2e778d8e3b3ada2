#-
# A rule for a method also holds for its aliases.

module ActiveSupport
  module Concern; end

  module Callbacks
    def callback(*names, &block); end
    alias set_callback callback; alias skip_callback callback
    def rescue_from(*errors, &block); end
  end
end

module ActiveModel
  module Macros
    include ActiveSupport::Callbacks
    alias validate callback; alias before_validation callback; alias after_validation callback
    def validates(*attributes); end
    alias validates! validates; alias validates_absence_of validates
    alias validates_acceptance_of validates; alias validates_associated validates
    alias validates_comparison_of validates; alias validates_confirmation_of validates
    alias validates_each validates; alias validates_exclusion_of validates
    alias validates_format_of validates; alias validates_inclusion_of validates
    alias validates_length_of validates; alias validates_numericality_of validates
    alias validates_presence_of validates; alias validates_uniqueness_of validates
    alias normalizes validates; alias encrypts validates
    def validates_with(*validators); end
  end

  module Validations; extend Macros; end
  module Model; include Validations; end
  module API; include Validations; end
  class Validator; def validate(record); end; end
  class EachValidator < Validator; def validate_each(record, attribute, value); end; end
end

module ActiveRecord
  module Macros
    include ActiveModel::Macros
    def association(name, *options, &block); end
    alias belongs_to association; alias has_one association; alias has_many association
    alias has_and_belongs_to_many association; alias composed_of association
    def scope(name, body); end
    def enum(*values); end
    alias accepts_nested_attributes_for validates
    alias before_save callback; alias around_save callback; alias after_save callback
    alias before_create callback; alias around_create callback; alias after_create callback
    alias before_update callback; alias around_update callback; alias after_update callback
    alias before_destroy callback; alias around_destroy callback; alias after_destroy callback
    alias after_initialize callback; alias after_find callback; alias after_touch callback
    alias before_commit callback; alias after_commit callback; alias after_rollback callback
    alias after_create_commit callback; alias after_update_commit callback
    alias after_save_commit callback; alias after_destroy_commit callback
  end

  # A model's class has these methods too.
  # @generic T
  # @base Enumerable<T>
  class Relation
    # ... and a relation has its model's class methods.
    # @return [Class<T>]
    def __model; end
    # @return [self]
    def where(*names, &block); end
    alias distinct where; alias eager_load where; alias excluding where; alias group where
    alias includes where; alias joins where; alias left_joins where; alias left_outer_joins where
    alias not where; alias order where; alias preload where; alias reorder where
    alias rewhere where; alias select where; alias missing where; alias associated where
    # @return [self]
    def all(*options); end
    alias and all; alias except all; alias extending all; alias from all; alias having all
    alias in_order_of all; alias limit all; alias load all; alias load_async all; alias lock all
    alias merge all; alias none all; alias offset all; alias or all; alias page all
    alias paginate all; alias per all; alias readonly all; alias references all; alias reload all
    alias reselect all; alias reverse_order all; alias strict_loading all; alias unscope all
    alias unscoped all; alias with all; alias with_recursive all; alias without all
    alias create_with all; alias invert_where all
    # @yieldparam [T]
    # @return [T]
    def find(*options, &block); end
    alias first find; alias first! find; alias last find; alias last! find; alias second find
    alias sole find; alias take find; alias take! find; alias sample find; alias [] find
    alias find_signed find; alias find_signed! find; alias find_by_token_for find
    # @yieldparam [T]
    # @return [T]
    def find_by(*names, &block); end
    alias find_by! find_by; alias find_sole_by find_by; alias find_or_create_by find_by
    alias find_or_create_by! find_by; alias find_or_initialize_by find_by
    # @yieldparam [T]
    # @return [T]
    def create(*attributes, &block); end
    alias create! create; alias build create; alias new create; alias create_or_find_by create
    alias create_or_find_by! create; alias first_or_create create; alias first_or_create! create
    alias first_or_initialize create
    def pluck(*names); end
    alias pick pluck; alias exists? pluck; alias maximum pluck; alias minimum pluck
    alias destroy_by pluck; alias delete_by pluck
    # @yieldparam [T]
    # @return [self]
    def find_each(*options, &block); end
    # @yieldparam [self]
    def in_batches(*options, &block); end
    alias find_in_batches in_batches
    # @return [Array<T>]
    def find_by_sql(*options); end
  end

  class Base
    extend Macros
    # @return [self]
    def reload(*options); end
    alias lock! reload
    def update(*attributes); end
    alias update! update; alias assign_attributes update
    attr_reader :attributes, :destroy, :destroy!, :errors, :id, :new_record?, :persisted?, :save,
      :save!, :touch, :valid?
  end

  class Migration; def change; end; def up; end; def down; end; end
end

module ActiveJob
  module Macros
    include ActiveSupport::Callbacks
    alias before_enqueue callback; alias around_enqueue callback; alias after_enqueue callback
    alias before_perform callback; alias around_perform callback; alias after_perform callback
  end

  class Base
    extend Macros
    # @return [Class<self>]
    def self.set(*options); end
    def perform(*arguments); end
  end
end

module AbstractController
  module Macros
    include ActiveSupport::Callbacks
    alias before_action callback; alias around_action callback; alias after_action callback
    alias prepend_before_action callback; alias prepend_around_action callback
    alias prepend_after_action callback; alias append_before_action callback
    alias append_around_action callback; alias append_after_action callback
    alias before_deliver callback; alias after_deliver callback
    def helper_method(*names); end
    alias skip_before_action helper_method; alias skip_around_action helper_method
    alias skip_after_action helper_method; alias caches_page helper_method
    alias caches_action helper_method
    def helper(*modules); end
    def layout(name, *options); end
  end

  class Base
    extend Macros
    def render(*options, &block); end
    alias render_to_string render
    # @return [ActionView::Base]
    def helpers; end
    alias view_context helpers
    # @return [Turbo::Stream]
    def turbo_stream; end
    class << self
      def render(*options); end
      # @return [Class<self>]
      def renderer; end
      # @return [ActionView::Base]
      def helpers; end
    end
  end
end

module ActionController
  class Base < AbstractController::Base; end
  class API < AbstractController::Base; end
end

module ActionMailer
  class Base < AbstractController::Base
    # @return [Class<self>]
    def self.with(*parameters); end
    def mail(*headers, &block); end
  end
end

module ActionView
  # @generic T
  class FormBuilder
    # @return [T]
    def object; end
    def text_field(name, *options); end
    alias check_box text_field; alias checkbox text_field; alias collection_select text_field
    alias date_field text_field; alias email_field text_field; alias fields_for text_field
    alias file_field text_field; alias hidden_field text_field; alias number_field text_field
    alias password_field text_field; alias radio_button text_field; alias select text_field
    alias text_area text_field; alias textarea text_field; alias url_field text_field
  end

  class Base
    def render(*options, &block); end
    # @generic T
    # @param model [T]
    # @yieldparam [FormBuilder<T>]
    def form_with(model: nil, **options, &block); end
    # @generic T
    # @param model [T]
    # @yieldparam [FormBuilder<T>]
    def form_for(model, **options, &block); end
    # @return [Turbo::Stream]
    def turbo_stream; end
    # These are never guessed to be the project's own.
    attr_reader :button_to, :capture, :concat, :content_for, :content_tag, :cookies, :flash,
      :image_tag, :link_to, :params, :raw, :request, :sanitize, :session, :t, :tag
  end
end

module Turbo
  class Stream
    def append(target, *options, &block); end
    alias after append; alias before append; alias prepend append; alias replace append
    alias update append
  end
end

module ActionMailbox
  class Base; def process; end; end
end

module ActionCable
  module Channel
    class Base; def subscribed; end; def unsubscribed; end; def receive(data); end; end
  end
  module Connection
    class Base; def connect; end; def disconnect; end; end
  end
end

# Every application has these. Its own come first.
class ApplicationRecord < ActiveRecord::Base; end
class ApplicationJob < ActiveJob::Base; end
class ApplicationController < ActionController::Base; end
class ApplicationMailer < ActionMailer::Base; end
