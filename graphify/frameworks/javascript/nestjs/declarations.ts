//- @nestjs/common
export declare function All(...options): unknown
export declare function Delete(...options): unknown
export declare function Get(...options): unknown
export declare function Head(...options): unknown
export declare function Options(...options): unknown
export declare function Patch(...options): unknown
export declare function Post(...options): unknown
export declare function Put(...options): unknown
export declare function Search(...options): unknown
export declare function Sse(...options): unknown
export declare function Controller(...options): unknown
export declare function Inject(...options): unknown
export declare function Injectable(...options): unknown
export declare function Module(...options): unknown
export declare function UseFilters(...options): unknown
export declare function UseGuards(...options): unknown
export declare function UseInterceptors(...options): unknown
export declare function UsePipes(...options): unknown
export declare function Body(...options): unknown
export declare function Param(...options): unknown
export declare function Query(...options): unknown
export declare function UploadedFile(...options): unknown
export declare function UploadedFiles(...options): unknown

export interface CanActivate { canActivate(context) }
export interface ExceptionFilter { catch(exception, host) }
export interface NestInterceptor { intercept(context, next) }
export interface NestMiddleware { use(request, response, next) }
export interface PipeTransform { transform(value, metadata) }
export interface MiddlewareConsumer { apply(...middleware): MiddlewareRoutes }
interface MiddlewareRoutes {
  exclude(...routes): this
  forRoutes(...routes): MiddlewareConsumer
}

export interface NestModule { configure(consumer: MiddlewareConsumer) }
export interface OnModuleInit { onModuleInit() }
export interface OnModuleDestroy { onModuleDestroy() }
export interface OnApplicationBootstrap { onApplicationBootstrap() }
export interface BeforeApplicationShutdown { beforeApplicationShutdown(signal) }
export interface OnApplicationShutdown { onApplicationShutdown(signal) }

export interface INestApplicationContext {
  get(token, options?): unknown
  resolve(token, ...options): Promise<unknown>
  select(module): INestApplicationContext
}
export interface INestApplication extends INestApplicationContext {
  useGlobalFilters(...filters): this
  useGlobalGuards(...guards): this
  useGlobalInterceptors(...interceptors): this
  useGlobalPipes(...pipes): this
}
export type INestMicroservice = INestApplication

//- @nestjs/core
import { INestApplication, INestApplicationContext } from "@nestjs/common"

export interface ModuleRef extends INestApplicationContext { create(type): Promise<unknown> }
export declare class NestFactory {
  static create(...options): Promise<INestApplication>
  static createApplicationContext(...options): Promise<INestApplicationContext>
  static createMicroservice(...options): Promise<INestApplication>
}
export declare const APP_FILTER: string
export declare const APP_GUARD: string
export declare const APP_INTERCEPTOR: string
export declare const APP_PIPE: string

//- @nestjs/testing
import { INestApplication, INestApplicationContext } from "@nestjs/common"

export interface TestingModule extends INestApplicationContext {
  createNestApplication(...options): INestApplication
}
interface Override {
  useClass(type): TestingModuleBuilder
  useFactory(options): TestingModuleBuilder
  useValue(value): TestingModuleBuilder
}
export interface TestingModuleBuilder {
  overrideGuard(type): Override
  overrideProvider(token): Override
  useMocker(make): this
  compile(): Promise<TestingModule>
}
export declare class Test { static createTestingModule(options): TestingModuleBuilder }

//- @nestjs/event-emitter eventemitter2
export declare function OnEvent(event, options?): unknown
export declare class EventEmitter2 {
  emit(event, ...values): boolean
  emitAsync(event, ...values): unknown
}

//- @nestjs/cqrs
export declare function CommandHandler(...options): unknown
export declare function EventsHandler(...options): unknown
export declare function QueryHandler(...options): unknown
export declare function Saga(...options): unknown
export interface ICommandHandler { execute(command) }
export interface IQueryHandler { execute(query) }
export interface IEventHandler { handle(event) }
export declare class CommandBus { execute(command): unknown }
export declare class QueryBus { execute(query): unknown }
export declare class EventBus {
  publish(event): unknown
  publishAll(events): unknown
}
export declare class AggregateRoot { apply(event, options?): void }

//- @nestjs/bull
export declare function InjectQueue(...options): unknown
export declare function OnQueueActive(...options): unknown
export declare function OnQueueCompleted(...options): unknown
export declare function OnQueueError(...options): unknown
export declare function OnQueueFailed(...options): unknown
export declare function Process(...options): unknown
export declare function Processor(...options): unknown

//- @nestjs/bullmq
export declare function InjectQueue(...options): unknown
export declare function OnQueueEvent(...options): unknown
export declare function OnWorkerEvent(...options): unknown
export declare function Processor(...options): unknown
export declare class WorkerHost { process(job, token?) }

//- bullmq bull
export declare class Queue {
  add(...job): unknown
  addBulk(jobs): unknown
}
export interface Job<T> { data: T }

//- @nestjs/schedule
export declare function Cron(...options): unknown
export declare function Interval(...options): unknown
export declare function Timeout(...options): unknown

//- @nestjs/graphql
export declare function Args(...options): unknown
export declare function Mutation(...options): unknown
export declare function Query(...options): unknown
export declare function ResolveField(...options): unknown
export declare function ResolveReference(...options): unknown
export declare function Resolver(...options): unknown
export declare function Subscription(...options): unknown

//- @nestjs/microservices
export declare function EventPattern(...options): unknown
export declare function GrpcMethod(...options): unknown
export declare function GrpcStreamMethod(...options): unknown
export declare function MessagePattern(...options): unknown

//- @nestjs/websockets
export declare function SubscribeMessage(...options): unknown
export declare function WebSocketGateway(...options): unknown
export interface OnGatewayInit { afterInit(server) }
export interface OnGatewayConnection { handleConnection(client) }
export interface OnGatewayDisconnect { handleDisconnect(client) }

//- @nestjs/passport
declare class Strategy { validate(...credentials) }
export declare function PassportStrategy(strategy, name?): typeof Strategy

//- typeorm
export declare class Repository<T> {
  create(fields?): T
  find(options?): Promise<T[]>
  findBy(where): Promise<T[]>
  findAndCount(options?): Promise<[T[], number]>
  findOne(options): Promise<T>
  findOneBy(where): Promise<T>
  findOneOrFail(options): Promise<T>
  findOneByOrFail(where): Promise<T>
  save<E>(entity: E, options?): Promise<E>
}
