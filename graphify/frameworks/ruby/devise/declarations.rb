#-
class DeviseController < ActionController::Base; end

module Devise
  class ConfirmationsController < DeviseController; end
  class OmniauthCallbacksController < DeviseController; end
  class PasswordsController < DeviseController; end
  class RegistrationsController < DeviseController; end
  class SessionsController < DeviseController; end
  class UnlocksController < DeviseController; end
end
