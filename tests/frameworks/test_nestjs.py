from resolver import check, resolve, split_files

MAIL = """
        #- mail.ts
        export class Smtp { send() {} }
        export class Fax { send() {} }
        export const FAX = Symbol("fax")
        export function connect() { return new Fax() }
        #- mail.module.ts
        import { Module } from "@nestjs/common"
        import { FAX, Fax, Smtp, connect } from "./mail"
        const more = [{ provide: FAX, useFactory: connect },
          { provide: "old", useValue: new Fax() }]
        @Module({
          providers: [
            { provide: "MAILER", useClass: Smtp },
            { provide: "alias", useExisting: "MAILER" },
            { provide: "later", useFactory: async () => new Smtp() },
            ...more,
          ],
        })
        export class MailModule {}
"""


def test_a_container_gives_what_a_token_stands_for():
    check(
        MAIL
        + """
        #- main.ts
        import { ModuleRef, NestFactory } from "@nestjs/core"
        import { Test } from "@nestjs/testing"
        import { FAX, Fax, Smtp } from "./mail"
        async function start(modules: ModuleRef, other: Map<unknown, unknown>) {
          const app = await NestFactory.create(null)
          app.get(Smtp).send()
          // ^ calls mail.ts:Smtp.send
          modules.get("alias", { strict: false }).send()
          // ^ calls mail.ts:Smtp.send
          modules.get("later").send()
          // ^ calls mail.ts:Smtp.send
          modules.get("old").send()
          // ^ calls mail.ts:Fax.send
          const fax = await modules.resolve(FAX)
          fax.send()
          // ^ calls mail.ts:Fax.send
          const tested = await Test.createTestingModule({}).compile()
          tested.get<Fax>("MAILER").send()
          // ^ calls mail.ts:Fax.send
          other.get(Smtp).send()
          // ^ calls nothing
        }
        """
    )


def test_an_injected_token_reaches_its_provider():
    check(
        MAIL
        + """
        #- orders.ts
        import { Inject, Injectable } from "@nestjs/common"
        import { FAX } from "./mail"
        @Injectable()
        export class Orders {
          @Inject(FAX) fax
          // ^ framework mail.ts:connect
          constructor(
            @Inject("MAILER") private mailer: any,
            // ^ framework mail.ts:Smtp
            @Inject("missing") private other: any,
            // ^ framework nothing
          ) {}
          place() {
            this.mailer.send()
            // ^ calls mail.ts:Smtp.send
            this.fax.send()
            // ^ calls mail.ts:Fax.send
            this.other.send()
            // ^ calls nothing; unresolved send
          }
        }
        """
    )


def test_guards_and_their_kin_are_called_where_they_are_used():
    check("""
        #- guards.ts
        export class Owner { canActivate() {} intercept() {} }
        export class Trim { transform() {} }
        export class Log { intercept() {} use() {} catch() {} }
        #- app.ts
        import { Controller, Get, Module, Param, UseGuards, UseInterceptors } from "@nestjs/common"
        import { INestApplication, MiddlewareConsumer } from "@nestjs/common"
        import { APP_GUARD } from "@nestjs/core"
        import { UsePipes } from "other"
        import { Log, Owner, Trim } from "./guards"
        @Controller()
        @UseInterceptors(new Log())
        // ^ framework guards.ts:Log.intercept
        export class Orders {
          @UseGuards(Owner)
          // ^ framework guards.ts:Owner.canActivate
          @UsePipes(Trim)
          // ^ framework nothing
          @Get() one(@Param("id", Trim) id) {}
          // ^ framework guards.ts:Trim.transform
        }
        @Module({ providers: [{ provide: APP_GUARD, useClass: Owner }] })
        // ^ framework guards.ts:Owner.canActivate
        export class App {
          configure(consumer: MiddlewareConsumer, app: INestApplication) {
            consumer.apply(Log).forRoutes(Orders)
            // ^ framework guards.ts:Log.use
            app.useGlobalFilters(new Log())
            // ^ framework guards.ts:Log.catch
          }
        }
    """)


def test_a_guard_is_called_by_what_it_guards():
    files = split_files("""
        #- app.ts
        import { UseGuards, applyDecorators } from "@nestjs/common"
        class Owner { canActivate() {} }
        function Auth() { return applyDecorators(UseGuards(Owner)) }
        @UseGuards(Owner)
        export class Orders {
          @UseGuards(Owner) one() {}
        }
    """)
    edges = resolve(files)["app.ts"].edges
    sources = [each.source for each in edges if each.target == "app.ts:Owner.canActivate"]
    callers = {each for each in sources if each != "app.ts:Owner"}
    assert callers == {"app.ts:Auth", "app.ts:Orders", "app.ts:Orders.one"}


def test_emitting_calls_the_listeners():
    check("""
        #- events.ts
        import { OnEvent } from "@nestjs/event-emitter"
        export const Events = { Paid: "order.paid" } as const
        export enum Kind { Lost }
        export class Lost {}
        export class Listeners {
          @OnEvent("order.paid") paid() {}
          // ^ entry listener
          @OnEvent("order.*") any() {}
          @OnEvent(["user.left", Lost.name, Kind.Lost]) gone() {}
        }
        #- orders.ts
        import { EventEmitter2 } from "@nestjs/event-emitter"
        import { Events, Kind, Lost } from "./events"
        function pay(events: EventEmitter2, socket) {
          events.emit(Events.Paid)
          // ^ calls events.ts:Listeners.paid, events.ts:Listeners.any
          events.emitAsync(Lost.name)
          // ^ calls events.ts:Listeners.gone
          events.emit(Kind.Lost)
          // ^ calls events.ts:Listeners.gone
          socket.emit("order.paid")
          // ^ calls nothing
        }
    """)


def test_a_bus_calls_the_handler_of_its_message():
    check("""
        #- handlers.ts
        import { CommandHandler, EventsHandler } from "@nestjs/cqrs"
        export class Pay {}
        export class Paid {}
        @CommandHandler(Pay)
        export class Payer { execute() {} }
        @EventsHandler(Paid)
        export class Thanker {
          handle() {}
          // ^ entry listener
        }
        #- orders.ts
        import { AggregateRoot, CommandBus, EventBus } from "@nestjs/cqrs"
        import { Paid, Pay } from "./handlers"
        class Order extends AggregateRoot {
          pay(commands: CommandBus, events: EventBus, command: Pay) {
            commands.execute(command)
            // ^ framework handlers.ts:Payer.execute
            events.publishAll([new Paid()])
            // ^ framework handlers.ts:Thanker.handle
            this.apply(new Paid())
            // ^ framework handlers.ts:Thanker.handle
          }
        }
    """)


def test_adding_a_job_calls_the_processor_of_its_queue():
    check("""
        #- jobs.ts
        import { Process, Processor } from "@nestjs/bull"
        import * as mq from "@nestjs/bullmq"
        @Processor("audio")
        export class Audio {
          @Process("cut") cut() {}
          // ^ entry job
          @Process() other() {}
        }
        @mq.Processor("mail")
        export class Mail extends mq.WorkerHost {
          process() {}
          // ^ entry job
        }
        #- orders.ts
        import { InjectQueue } from "@nestjs/bull"
        import { Queue } from "bull"
        class Orders {
          constructor(@InjectQueue("audio") private a: Queue,
            @InjectQueue("mail") private b: Queue) {}
          place() {
            this.a.add("cut", {})
            // ^ calls jobs.ts:Audio.cut
            this.a.add({ size: 1 })
            // ^ calls jobs.ts:Audio.other
            this.b.add("cut", {})
            // ^ calls jobs.ts:Mail.process
          }
        }
    """)


def test_handlers_jobs_and_hooks_are_entry_points():
    check("""
        #- orders.ts
        import { Controller, Post } from "@nestjs/common"
        import { PassportStrategy } from "@nestjs/passport"
        import { Cron } from "@nestjs/schedule"
        import { Get } from "other"
        @Controller()
        export class Orders {
          @Post() place() {}
          // ^ entry handler
          @Get() list() {}
          // ^ entry nothing
          @Cron("0 * * * *") purge() {}
          // ^ entry job
          onModuleInit() {}
          // ^ entry lifecycle method
        }
        export class Jwt extends PassportStrategy(null) {
          validate() {}
          // ^ entry handler
          onModuleInit() {}
          // ^ entry nothing
        }
    """)


def test_a_repository_gives_its_entities():
    check("""
        #- orders.ts
        import { Repository } from "typeorm"
        import "@nestjs/typeorm"
        class Order { total = 0; ship() {} }
        async function ship(orders: Repository<Order>) {
          const order = await orders.findOneBy({ id: 1 })
          order.ship()
          // ^ calls orders.ts:Order.ship
          for (const each of await orders.find()) each.ship()
          // ^ calls orders.ts:Order.ship
        }
    """)
