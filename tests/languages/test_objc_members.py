"""Objective-C's properties and instance variables, dot syntax and subscripts."""

from resolver import check


def test_a_property_is_one_field_under_all_its_names():
    check("""
        #- Oven.h
        FOUNDATION_EXPORT NSString *const OvenKey;
        // ^ defines nothing
        typedef NS_ENUM(NSInteger, Heat) { HeatLow };
        // ^ defines enum Heat, variant Heat.HeatLow
        @interface Oven : NSObject {
            unsigned int trays;
            // ^ defines field Oven.trays
        }
        @property (nonatomic, readonly) int size;
        // ^ defines field Oven.size; reads nothing
        @property (getter=isOn) BOOL on;
        // ^ defines field Oven.on; reads nothing
        @property (copy) void (^done)(int size);
        // ^ defines field Oven.done; reads nothing
        @property NSURL *URL;
        @end
        @interface Lid : NSObject
        @property int size;
        @end
        #- Oven.m
        #import "Oven.h"
        NSString *const OvenKey = @"a";
        // ^ defines constant OvenKey
        @interface Oven ()
        @property (readwrite) int size;
        // ^ defines nothing
        @property Lid *lid;
        // ^ defines field Oven.lid
        @end
        @implementation Oven
        @synthesize on = _lit;
        // ^ defines nothing
        - (void)heat:(int)size {
            _size = size + trays;
            // ^ writes Oven.h:Oven.size; reads Oven.h:Oven.trays
            _lid.size = self.size;
            // ^ writes Oven.h:Lid.size; reads Oven.m:Oven.lid, Oven.h:Oven.size
            self->_lit = HeatLow;
            // ^ writes Oven.h:Oven.on; reads Oven.h:Heat.HeatLow
            if (self.isOn) _done([self size]);
            // ^ reads Oven.h:Oven.on, Oven.h:Oven.done, Oven.h:Oven.size
            [self.lid setSize:1]; [self setURL:OvenKey];
            // ^ writes Oven.h:Lid.size, Oven.h:Oven.URL; reads Oven.m:Oven.lid, Oven.m:OvenKey
            @selector(trays);
            // ^ reads nothing
        }
        @end
    """)


def test_a_bases_instance_variable_comes_before_a_propertys():
    check("""
        #- a.m
        @interface Oven : NSObject { int _size; }
        @end
        @interface Stove : Oven
        @property int size, heat;
        @end
        @implementation Stove
        @dynamic size;
        - (void)reset { _size = _heat; }
        // ^ writes a.m:Oven._size; reads a.m:Stove.heat
        @end
    """)


def test_dot_syntax_runs_the_accessors_that_have_code():
    check("""
        #- a.m
        @interface Oven : NSObject
        @property int size;
        @property Class kind;
        @property (class, readonly) Oven *shared;
        @end
        @implementation Oven
        - (int)size { return _size; }
        - (void)setSize:(int)size {}
        - (int)count { return 0; }
        + (Oven *)shared { return nil; }
        @end
        @interface Stove : Oven
        @end
        @implementation Stove
        - (int)size { return super.size; }
        // ^ implicit a.m:Oven.size; reads a.m:Oven.size#field
        @end
        void f(Oven *oven, Stove *stove) {
            oven.size = oven.count;
            // ^ implicit a.m:Oven.setSize:, a.m:Oven.count; writes a.m:Oven.size#field
            Oven.shared.size += 1;
            // ^ implicit a.m:Oven.shared, a.m:Oven.size, a.m:Oven.setSize:
            use(stove.size);
            // ^ implicit a.m:Stove.size; reads a.m:Oven.size#field
            [oven size]; oven.kind;
            // ^ calls a.m:Oven.size; implicit nothing
        }
    """)


def test_subscripts_and_fast_enumeration():
    check("""
        #- a.m
        @interface Rack : NSObject
        @end
        @implementation Rack
        - (id)objectAtIndexedSubscript:(NSUInteger)at { return nil; }
        - (id)objectForKeyedSubscript:(id)key { return nil; }
        - (void)setObject:(id)tray forKeyedSubscript:(id)key {}
        - (NSUInteger)countByEnumeratingWithState:(void *)a objects:(id *)b count:(NSUInteger)c {}
        @end
        void f(Rack *rack, NSArray<Rack *> *racks) {
            rack[@"top"] = rack[0];
            // ^ implicit a.m:Rack.setObject:forKeyedSubscript:, a.m:Rack.objectAtIndexedSubscript:
            use(rack[@"top"]);
            // ^ implicit a.m:Rack.objectForKeyedSubscript:
            for (id tray in rack) {}
            // ^ implicit a.m:Rack.countByEnumeratingWithState:objects:count:
            for (Rack *each in racks) use(racks[0]);
            // ^ calls nothing
        }
    """)
