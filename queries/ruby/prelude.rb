# Just enough of the core library to carry types through collections and blocks.
# A method that is named here is never guessed to be the project's own.

module Kernel; end
module Comparable; end

class Object
  include Kernel
  # @yieldparam [self]
  # @return [self]
  def tap(&block); end
  alias presence tap
  # @generic R
  # @yieldparam [self]
  # @yieldreturn [R]
  # @return [R]
  def then(&block); end
  # Every object has these, so they say nothing of what a receiver is.
  attr_reader :__send__, :blank?, :class, :clone, :dup, :eql?, :equal?,
    :freeze, :frozen?, :hash, :inspect, :instance_of?, :is_a?, :kind_of?, :nil?, :object_id,
    :present?, :public_send, :respond_to?, :send, :to_s
  # ... and every module these.
  attr_reader :class_eval, :const_get, :extend, :include, :instance_method, :module_eval, :prepend
end

class Numeric; include Comparable; end
class Integer < Numeric; end
class Float < Numeric; end
class String; include Comparable; end
class Symbol; end
class Regexp; end

module Singleton
  # @return [self]
  def self.instance; end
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
  # @return [String]
  def join(*options); end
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
  attr_reader :abort, :abs, :abs2, :absolute?, :add, :add?, :advise, :alias_method, :all?,
    :allbits?, :allocate, :ancestors, :angle, :any?, :anybits?, :append, :arg, :args, :arity,
    :ascend, :ascii_only?, :asctime, :assoc, :at, :at_exit, :atime, :attr, :attr_accessor,
    :attr_reader, :attr_writer, :autoclose?, :autoload, :autoload?, :b, :backtrace,
    :backtrace_locations, :basename, :begin, :beginning_of_line?, :between?, :bind, :binding,
    :binmode, :binmode?, :binread, :binwrite, :birthtime, :bit_length, :block_given?, :blockdev?,
    :body, :bol?, :broadcast, :bsearch, :bsearch_index, :bytes, :bytesize, :byteslice, :call,
    :caller, :caller_locations, :capitalize, :capitalize!, :captures, :casecmp, :casecmp?,
    :casefold?, :catch, :cause, :ceil, :center, :chain, :chardev?, :charpos, :chars, :check,
    :check_until, :children, :chmod, :chomp, :chomp!, :chop, :chop!, :chown, :chr, :chunk,
    :chunk_while, :clamp, :class, :class_eval, :class_exec, :class_variable_defined?,
    :class_variable_get, :class_variable_set, :class_variables, :classify, :cleanpath, :clear,
    :clone, :close, :close_on_exec?, :close_read, :close_write, :closed?, :code, :codepoints,
    :coerce, :collect, :collect!, :collect_concat, :combination, :compact, :compact!,
    :compare_by_identity, :compare_by_identity?, :concat, :conj, :conjugate, :connect,
    :const_defined?, :const_get, :const_missing, :const_set, :const_source_location, :constants,
    :count, :cover?, :create, :crypt, :ctime, :curry, :cycle, :day, :debug, :decode, :deconstruct,
    :deconstruct_keys, :default, :default_proc, :define_method, :define_singleton_method, :delete,
    :delete!, :delete?, :delete_at, :delete_if, :delete_prefix, :delete_prefix!, :delete_suffix,
    :delete_suffix!, :denominator, :deprecate_constant, :deq, :descend, :detect, :difference, :dig,
    :digest, :digits, :directory?, :dirname, :disjoint?, :display, :div, :divide, :divmod,
    :downcase, :downcase!, :downto, :drop, :drop_while, :dst?, :dump, :dup, :each, :each_byte,
    :each_char, :each_child, :each_codepoint, :each_cons, :each_entry, :each_filename,
    :each_grapheme_cluster, :each_index, :each_key, :each_line, :each_pair, :each_slice,
    :each_value, :each_with_index, :each_with_object, :empty?, :encode, :encode!, :encoding, :end,
    :end_with?, :enq, :entries, :enum_for, :eof, :eof?, :eos?, :eql?, :equal?, :error, :escape,
    :eval, :even?, :except, :exception, :exclude_end?, :exec, :executable?, :executable_real?,
    :exist?, :exit, :exit!, :expand_path, :extend, :external_encoding, :extname, :fail, :fatal,
    :fcntl, :fdatasync, :fdiv, :feed, :fetch, :fetch_values, :file?, :fileno, :fill, :filter,
    :filter!, :filter_map, :find, :find_all, :find_index, :finite?, :first, :fixed_anchor?,
    :fixed_encoding?, :flat_map, :flatten, :flatten!, :flatten_merge, :flock, :floor, :flush,
    :fnmatch, :fnmatch?, :force_encoding, :fork, :format, :freeze, :friday?, :frozen?, :fsync,
    :ftype, :full_message, :gcd, :gcdlcm, :generate, :get, :get_byte, :getbyte, :getc, :getch,
    :getgm, :getlocal, :gets, :getutc, :glob, :global_variables, :gmt?, :gmt_offset, :gmtime,
    :gmtoff, :grapheme_clusters, :grep, :grep_v, :group_by, :grpowned?, :gsub, :gsub!, :has_key?,
    :has_value?, :hash, :headers, :hex, :hexdigest, :host, :hour, :i, :id2name, :imag, :imaginary,
    :include, :include?, :included_modules, :index, :infinite?, :info, :inject, :insert, :inspect,
    :instance, :instance_eval, :instance_exec, :instance_method, :instance_methods, :instance_of?,
    :instance_variable_defined?, :instance_variable_get, :instance_variable_set,
    :instance_variables, :integer?, :intern, :internal_encoding, :intersect?, :intersection,
    :invert, :ioctl, :is_a?, :isatty, :isdst, :iterator?, :itself, :join, :keep_if, :key, :key?,
    :keys, :kill, :kind_of?, :lambda, :lambda?, :last, :lazy, :lchmod, :lchown, :lcm, :length,
    :level, :lineno, :lines, :ljust, :load, :local_variables, :localtime, :lock, :locked?, :loop,
    :lstat, :lstrip, :lstrip!, :magnitude, :make_link, :make_symlink, :map, :map!, :marshal_dump,
    :match, :match?, :match_length, :matched, :matched?, :matched_size, :max, :max_by, :mday,
    :member?, :members, :merge, :merge!, :message, :method, :method_defined?, :methods, :min,
    :min_by, :minmax, :minmax_by, :mkdir, :mkpath, :module_eval, :module_exec, :modulo, :mon,
    :monday?, :month, :mountpoint?, :mtime, :name, :named_captures, :names, :nan?, :negative?, :new,
    :next, :next!, :next_float, :next_values, :nil?, :nobits?, :none?, :nonzero?, :now, :nsec,
    :num_waiting, :numerator, :object_id, :oct, :odd?, :offset, :one?, :open, :opendir, :options,
    :ord, :owned?, :owner, :p, :pack, :parameters, :parent, :parse, :partition, :path, :peek,
    :peek_values, :peep, :permutation, :phase, :pid, :pipe?, :pointer, :polar, :pop, :port, :pos,
    :positive?, :post, :post_match, :pow, :pre_match, :pread, :pred, :prepend, :pretty_print,
    :pretty_print_cycle, :prev_float, :print, :printf, :private_class_method, :private_constant,
    :private_instance_methods, :private_method_defined?, :private_methods, :proc, :product,
    :proper_subset?, :proper_superset?, :protected_instance_methods, :protected_method_defined?,
    :protected_methods, :public_class_method, :public_constant, :public_instance_method,
    :public_instance_methods, :public_method, :public_method_defined?, :public_methods,
    :public_send, :push, :put, :putc, :puts, :pwrite, :query, :quo, :raise, :rand, :rassoc,
    :rationalize, :read, :read_nonblock, :readable?, :readable_real?, :readbyte, :readchar,
    :readline, :readlines, :readlink, :readpartial, :real, :real?, :realdirpath, :realpath, :rect,
    :rectangular, :reduce, :regexp, :rehash, :reject, :reject!, :relative?, :relative_path_from,
    :remainder, :remove_class_variable, :remove_instance_variable, :remove_method, :rename, :reopen,
    :repeated_combination, :repeated_permutation, :replace, :require, :require_relative, :reset,
    :respond_to?, :rest, :rest?, :rest_size, :restsize, :resume, :reverse, :reverse!, :reverse_each,
    :rewind, :rindex, :rjust, :rmdir, :rmtree, :root?, :rotate, :rotate!, :round, :rpartition,
    :rstrip, :rstrip!, :ruby2_keywords, :sample, :saturday?, :scan, :scan_full, :scan_until,
    :scheme, :scrub, :scrub!, :search_full, :sec, :seek, :select, :select!, :send, :set,
    :set_backtrace, :set_encoding, :set_encoding_by_bom, :set_trace_func, :setbyte, :setgid?,
    :setuid?, :shift, :shuffle, :shuffle!, :signal, :singleton_class, :singleton_class?,
    :singleton_method, :singleton_method_added, :singleton_methods, :size, :size?, :skip,
    :skip_until, :sleep, :slice, :slice!, :slice_after, :slice_before, :slice_when, :socket?, :sort,
    :sort!, :sort_by, :sort_by!, :source, :source_location, :spawn, :split, :sprintf, :squeeze,
    :squeeze!, :srand, :start, :start_with?, :stat, :status, :step, :sticky?, :store, :strftime,
    :string, :strip, :strip!, :sub, :sub!, :sub_ext, :subclasses, :subsec, :subset?, :subtract,
    :succ, :succ!, :success?, :sum, :sunday?, :superclass, :superset?, :swapcase, :swapcase!,
    :symlink?, :sync, :synchronize, :syscall, :sysopen, :sysread, :sysseek, :system, :syswrite,
    :taint, :tainted?, :take, :take_while, :tally, :tap, :tell, :terminate, :test, :then, :throw,
    :thursday?, :times, :to_a, :to_ary, :to_c, :to_enum, :to_f, :to_h, :to_hash, :to_i, :to_int,
    :to_io, :to_json, :to_path, :to_proc, :to_r, :to_s, :to_set, :to_str, :to_sym, :to_yaml, :tr,
    :tr!, :tr_s, :tr_s!, :trace_var, :transform_keys, :transform_keys!, :transform_values,
    :transform_values!, :transpose, :trap, :truncate, :trust, :try_lock, :tty?, :tuesday?, :tv_nsec,
    :tv_sec, :tv_usec, :undef_method, :undump, :ungetbyte, :ungetc, :unicode_normalize,
    :unicode_normalize!, :unicode_normalized?, :union, :uniq, :uniq!, :unlink, :unlock, :unpack,
    :unpack1, :unscan, :unshift, :untaint, :untrace_var, :untrust, :untrusted?, :upcase, :upcase!,
    :update, :upto, :usec, :utc, :utc?, :utc_offset, :utime, :valid_encoding?, :value, :value?,
    :values, :values_at, :wait, :warn, :wday, :wednesday?, :with_index, :with_object,
    :world_readable?, :world_writable?, :writable?, :writable_real?, :write, :write_nonblock, :yday,
    :year, :yield, :yield_self, :zero?, :zip, :zone
  # What Active Support adds to strings and collections.
  attr_reader :camelize, :constantize, :dasherize, :deep_merge, :demodulize, :html_safe,
    :html_safe?, :humanize, :pluralize, :reverse_merge, :singularize, :squish, :stringify_keys,
    :symbolize_keys, :titleize, :to_sentence, :underscore, :with_indifferent_access
end
