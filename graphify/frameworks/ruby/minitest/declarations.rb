#-
module Minitest
  class Test
    def setup; end
    def teardown; end
    def self.test(name, &block); end
  end

  class Spec < Test
    class << self; alias it test; end
  end
end

module Test
  module Unit; class TestCase < Minitest::Test; end; end
end

module ActiveSupport; class TestCase < Minitest::Test; end; end
module ActionController; class TestCase < ActiveSupport::TestCase; end; end
module ActionMailer; class TestCase < ActiveSupport::TestCase; end; end
module ActionView; class TestCase < ActiveSupport::TestCase; end; end
module ActiveJob; class TestCase < ActiveSupport::TestCase; end; end

module ActionDispatch
  class IntegrationTest < ActiveSupport::TestCase; end
  class SystemTestCase < ActiveSupport::TestCase; end
end
