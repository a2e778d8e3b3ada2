# Just enough of the core library to carry types through collections and blocks.
# A method that is named here is never guessed to be the project's own.

# Directly in a file, these would be taken for a project's additions to the core classes.
begin

class Object
  # @yieldparam [self]
  # @return [self]
  def tap(&block); end
  # @generic R
  # @yieldparam [self]
  # @yieldreturn [R]
  # @return [R]
  def then(&block); end
end

# @generic T
module Enumerable
  # @yieldparam [T]
  # @return [self]
  def each(*options, &block); end
  alias each_with_index each
  alias each_with_object each
  alias reverse_each each
  alias any? each
  alias all? each
  alias none? each
  alias count each
  alias sum each
  alias group_by each
  alias partition each
  # @yieldparam [T]
  # @return [Array<T>]
  def select(*options, &block); end
  alias filter select
  alias reject select
  alias find_all select
  alias sort_by select
  alias take_while select
  alias drop_while select
  alias delete_if select
  alias to_a select
  alias sort select
  alias uniq select
  alias compact select
  alias reverse select
  alias take select
  alias drop select
  # @generic R
  # @yieldparam [T]
  # @yieldreturn [R]
  # @return [Array<R>]
  def map(*options, &block); end
  alias collect map
  alias filter_map map
  # @yieldparam [T]
  # @return [Array]
  def flat_map(*options, &block); end
  # @yieldparam [T]
  # @return [T]
  def find(*options, &block); end
  alias detect find
  alias first find
  alias min_by find
  alias max_by find
end

# @generic T
# @base Enumerable<T>
class Array
  # @return [T]
  def [](*options); end
  alias last []
  alias pop []
  alias shift []
  alias sample []
  alias fetch []
end

# @generic K
# @generic V
class Hash
  # @return [V]
  def [](*options); end
  alias fetch []
  alias delete []
  # @return [Array<V>]
  def values(*options); end
  # @yieldparam [V]
  # @return [self]
  def each_value(*options, &block); end
  # @yieldparam [K]
  # @yieldparam [V]
  def each(&block); end
  alias each_pair each
  alias map each
end

class Names
  attr_reader :abort, :absolute?, :add, :all?, :ancestors, :any?, :append, :args, :arity, :at,
    :backtrace, :basename, :begin, :between?, :bind, :binding, :binmode, :body, :broadcast,
    :bytes, :bytesize, :call, :capitalize, :captures, :casecmp, :cause, :ceil, :chars, :children,
    :chomp, :chop, :chr, :clear, :close, :close_read, :close_write, :closed?, :code, :collect,
    :compact, :compact!, :concat, :connect, :const_defined?, :const_get, :const_set, :count,
    :cover?, :create, :debug, :decode, :default, :define_method, :delete, :delete_at,
    :delete_prefix, :delete_suffix, :detect, :dig, :digest, :directory?, :dirname, :display,
    :downcase, :drop, :dump, :each_byte, :each_char, :each_cons, :each_index, :each_key,
    :each_line, :each_pair, :each_slice, :each_with_index, :each_with_object, :empty?, :encode,
    :encoding, :end, :end_with?, :entries, :eof?, :eql?, :equal?, :error, :escape, :eval, :even?,
    :except, :exception, :exist?, :exit, :expand_path, :extend, :extname, :fatal, :file?, :fill,
    :filter, :find_index, :flatten, :floor, :flush, :force_encoding, :format, :freeze, :frozen?,
    :generate, :get, :getc, :gets, :glob, :grep, :group_by, :gsub, :gsub!, :has_key?, :hash,
    :headers, :hexdigest, :host, :include, :include?, :index, :info, :inject, :insert, :inspect,
    :instance, :instance_eval, :instance_exec, :instance_variable_get, :instance_variable_set,
    :intern, :invert, :is_a?, :join, :key, :key?, :keys, :kill, :last, :length, :level, :lineno,
    :lines, :ljust, :load, :lock, :lstrip, :match, :match?, :max, :member?, :members, :merge,
    :merge!, :message, :method, :methods, :min, :name, :names, :next, :nil?, :now, :object_id,
    :open, :ord, :owner, :pack, :parameters, :parent, :parse, :partition, :path, :peek, :pop,
    :port, :pos, :post, :prepend, :print, :printf, :push, :put, :puts, :query, :raise, :read,
    :readline, :readlines, :reduce, :reject, :reject!, :replace, :reset, :respond_to?, :resume,
    :reverse, :rewind, :rindex, :rjust, :round, :rstrip, :scan, :scheme, :seek, :select, :set,
    :shift, :signal, :size, :skip, :slice, :slice!, :sort, :sort!, :source, :split, :start,
    :start_with?,
    :stat, :status, :step, :store, :strftime, :string, :strip, :sub, :sub!, :success?, :sum,
    :synchronize, :terminate, :times, :to_a, :to_ary, :to_f, :to_h, :to_hash, :to_i, :to_io,
    :to_json, :to_path, :to_proc, :to_s, :to_str, :to_sym, :to_yaml, :tr, :transform_keys,
    :transform_values, :truncate, :uniq, :unlink, :unlock, :unpack, :unshift, :upcase, :update,
    :upto, :value, :values_at, :wait, :warn, :write, :zero?, :zip
end

end
