//- events eventemitter3
export declare class EventEmitter {
  static EventEmitter: typeof EventEmitter
  emit(event, ...values): boolean
  on(event, listener, context?): this
  once(event, listener, context?): this
  addListener(event, listener, context?): this
  prependListener(event, listener): this
  prependOnceListener(event, listener): this
  off(event, listener?): this
  removeListener(event, listener?): this
  removeAllListeners(event?): this
  setMaxListeners(count): this
}
export default EventEmitter
export = EventEmitter
