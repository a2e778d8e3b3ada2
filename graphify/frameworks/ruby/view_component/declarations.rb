#-
module ViewComponent
  class Base
    def before_render; end
    def call; end
    def render?; end
    # @return [ActionView::Base]
    def helpers; end
  end
end
