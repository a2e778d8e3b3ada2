from resolver import check


def test_what_is_emitted_keeps_its_type():
    check("""
        #- boats.ts
        export class Crew { wave() {} }
        export class Boat { crew = new Crew(); wave() {} }
        #- port.ts
        import { BehaviorSubject, Observable, filter, firstValueFrom, map, of } from "rxjs"
        import { switchMap, take } from "rxjs/operators"
        import { other } from "other"
        import { Boat } from "./boats"
        export async function watch(boats: Observable<Boat>) {
          boats.subscribe((boat) => boat.wave())
          // ^ calls boats.ts:Boat.wave
          boats.subscribe({ next: (boat) => boat.wave() })
          // ^ calls boats.ts:Boat.wave
          boats.pipe(take(1), filter((boat) => boat.wave()))
          // ^ calls boats.ts:Boat.wave
          boats.pipe(take(1)).subscribe((boat) => boat.wave())
          // ^ calls boats.ts:Boat.wave
          boats.pipe(take(1), map((boat) => boat.crew)).subscribe((crew) => crew.wave())
          // ^ calls boats.ts:Crew.wave
          boats.pipe(switchMap((boat) => of(boat.crew)), take(1)).subscribe((crew) => crew.wave())
          // ^ calls boats.ts:Crew.wave
          boats.pipe(other(), take(1)).subscribe((each) => each.wave())
          // ^ calls nothing; unresolved wave
          const boat = await firstValueFrom(new BehaviorSubject<Boat>(null).asObservable())
          boat.wave()
          // ^ calls boats.ts:Boat.wave
        }
    """)
