#-
module Sidekiq
  module Job
    # @return [Class<self>]
    def self.set(*options); end
    def perform(*arguments); end
  end

  module Worker; include Job; end

  module IterableJob
    include Job
    def build_enumerator(*arguments); end
    def each_iteration(*arguments); end
  end

  class Client
    class << self
      def push(item); end
      alias push_bulk push
    end
  end
end
