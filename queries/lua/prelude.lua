-- Just enough of the standard library to carry types through lists.

---@generic T
---@param list T[]
---@return T
local function remove(list, position) end

table = { remove = remove }

---@generic T
---@field [] T
list = {}

-- A table that is called, or whose `new` is defined outside the project, is treated as a class.
object = {}

---@return self
function object:new() end

---@return self
function object:__call() end
