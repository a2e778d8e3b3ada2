"""Objective-C, one rule at a time."""

import pytest
from resolver import check

_TWO = """
#- two.h
@interface A : NSObject
@property (class, readonly) A *shared;
@property (nonatomic, nullable, getter=theNext) A *next;
+ (instancetype)make;
- (A *)parent;
- (void)go;
@end
#- two.m
#import "two.h"
@implementation A
- (void)go {}
@end
@interface B : NSObject
@end
@implementation B
- (void)go {}
@end
#- a.m
#import "two.h"
"""


@pytest.mark.parametrize(
    "body",
    [
        "void f(A *a) { [a.next go]; }",
        "void f(A *a) { [[a next] go]; }",
        "void f(A *a) { [[a theNext] go]; }",
        "void f(A *a) { [a.parent go]; }",
        "void f(void) { [A.shared go]; }",
        "void f(void) { id a = [A make]; [a go]; }",
        "void f(A *a) { [[[a class] make] go]; }",
        "void f(id a) { [(A *)a go]; }",
        "void f(NSArray<A *> *all) { [all[0] go]; }",
        "void f(NSMutableDictionary<B *, A *> *all) { [all[key] go]; }",
        "void f(NSArray *all) { for (A *a in all) [a go]; }",
        "void f(B *a) { run(^(A *a) { [a go]; }); }",
        "void f(A *a) { __weak typeof(a) weak = a; run(^{ [weak go]; }); }",
        "@interface C : A @end @implementation C - (void)f { [super go]; } @end",
        "@interface C : A @end @implementation C - (void)f { [_next go]; } @end",
        "@interface C @end @implementation C { A *_a; } - (void)f { [self->_a go]; } @end",
        "@interface C @end @implementation C static A *one; + (void)f { [one go]; } @end",
    ],
)
def test_a_receiver_has_its_type(body):
    check(f"{_TWO}{body}\n// ^ calls two.m:A.go\n")


def test_a_message_to_any_object_is_not_guessed():
    check(_TWO + "void f(id a, UIView *v) { [a go]; }\n// ^ calls nothing; unresolved go\n")


def test_class_and_instance_methods_are_apart():
    check("""
        #- a.m
        #import <Foundation/Foundation.h>
        @interface A : NSObject
        @end
        @implementation A
        + (void)load:(int)n {}
        - (void)load:(int)n with:(int)m {}
        - (void)load:(int)n {}
        + (void)f { [self load:1]; }
        // ^ calls a.m:A.load:
        - (void)g { [self load:1]; [self load:1 with:2]; }
        // ^ calls a.m:A.load:#2, a.m:A.load:with:
        @end
    """)


def test_a_c_call_never_means_a_method():
    check("""
        #- a.m
        #import <Foundation/Foundation.h>
        @interface A : NSObject
        @end
        @implementation A
        static void helper(void) {}
        // ^ defines function helper
        - (void)close { close(1); helper(); }
        // ^ calls a.m:helper
        @end
        void after(void) { helper(); }
        // ^ calls a.m:helper
    """)


def test_making_an_object_calls_its_initialiser_or_else_its_class():
    check("""
        #- a.m
        #import <UIKit/UIKit.h>
        @interface A : UIView
        @end
        @implementation A
        - (id)initWithName:(NSString *)name { return [super initWithFrame:0]; }
        // ^ defines constructor A.initWithName:; calls nothing
        - (void)initialiseLater {}
        // ^ defines method A.initialiseLater
        @end
        void named(void) { [[[A alloc] initWithName:@"a"] initialiseLater]; }
        // ^ calls a.m:A.initWithName:, a.m:A.initialiseLater
        void framed(void) { [[A alloc] initWithFrame:0]; }
        // ^ calls a.m:A
        void fresh(void) { [A new]; [NSObject new]; }
        // ^ calls a.m:A
        void foreign(void) { [[WKWebView alloc] initWithName:@"a"]; }
        // ^ calls nothing; unresolved nothing
    """)


def test_a_protocol_may_share_a_name_with_a_class():
    check("""
        #- p.h
        @protocol Sink <NSObject>
        @optional
        - (void)put:(id)value;
        @end
        #- a.m
        #import "p.h"
        __attribute__((deprecated))
        @interface Sink : NSObject <Sink>
        // ^ implements p.h:Sink
        @end
        @implementation Sink
        - (void)put:(id)value {}
        // ^ overrides p.h:Sink.put:
        @end
        void any(id<Sink> sink) { [sink put:0]; }
        // ^ calls p.h:Sink.put:
        void view(UIView<Sink> *sink) { [sink put:0]; }
        // ^ calls p.h:Sink.put:
        void exact(Sink *sink) { [sink put:0]; }
        // ^ calls a.m:Sink.put:
    """)


def test_categories_on_a_librarys_classes():
    check("""
        #- extras.m
        #import <UIKit/UIKit.h>
        @implementation NSString (Extras)
        - (void)shout {}
        @end
        @implementation UIView (Extras)
        - (void)shout {}
        @end
        @implementation NSObject (Extras)
        - (void)whisper {}
        @end
        #- a.m
        #import <UIKit/UIKit.h>
        @interface Card : UIView
        @end
        void text(NSMutableString *text) { [text shout]; }
        // ^ calls extras.m:NSString.shout
        void card(Card *card) { [card shout]; [card whisper]; }
        // ^ calls extras.m:UIView.shout, extras.m:NSObject.whisper
        void view(UIView *view) { [view whisper]; }
        // ^ calls extras.m:NSObject.whisper
    """)


def test_a_framework_header_is_found_outside_its_folder():
    check("""
        #- Sources/KitClient.h
        #import <Foundation/Foundation.h>
        typedef NS_OPTIONS(NSUInteger, KitFlags) { KitFlagsNone = 0 };
        // ^ defines enum KitFlags, variant KitFlags.KitFlagsNone
        #- App/main.m
        #import <Kit/KitClient.h>
        // ^ imports Sources/KitClient.h
    """)


def test_macros_around_classes_and_messages():
    check("""
        #- a.m
        typedef NS_ENUM(int, Mode) { Fast NS_SWIFT_NAME(fast) = 0 };
        // ^ defines enum Mode, variant Mode.Fast
        __attribute__((annotate("long")))
        MY_DIRECT_MEMBERS
        @implementation Client
        - (void)stop {}
        // ^ defines method Client.stop
        - (void)start {
          __block BOOL done = NO;
          static _Atomic(BOOL) busy;
          MY_DURING
            [self stop];
          // ^ calls a.m:Client.stop
          IF_NO_GC([self retain];)
          [self stop];
          // ^ calls a.m:Client.stop
        }
        @end
        @implementation Decoy
        - (void)stop {}
        @end
    """)
