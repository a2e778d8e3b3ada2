# The standard types that methods most often dispatch on.

abstract type Number end
abstract type Real <: Number end
abstract type Integer <: Real end
abstract type Signed <: Integer end
abstract type AbstractFloat <: Real end
struct Int <: Signed end
const Int64 = Int
struct Bool <: Integer end
struct Float64 <: AbstractFloat end

abstract type AbstractString end
struct String <: AbstractString end
struct Symbol end
struct Nothing end
struct Char end
struct Tuple end
struct Pair end
abstract type IO end

struct AbstractArray{T}
    element::T
end
struct Array{T} <: AbstractArray{T} end
const AbstractVector = AbstractArray
const AbstractMatrix = AbstractArray
const Vector = Array
const Matrix = Array
