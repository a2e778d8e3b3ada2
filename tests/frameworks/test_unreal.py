from resolver import check

FUEL = """
        #- Fuel.h
        #include "CoreMinimal.h"
        UCLASS()
        class CAVE_API UFuel : public UObject {
            GENERATED_BODY()
        public:
            void Burn() {}
        };
        struct FWood { void Burn() {} };
"""


def test_pointers_and_containers_hold_their_types():
    check(f"""{FUEL}
        #- Torch.cpp
        #include "Fuel.h"
        struct FTorch {{
            TObjectPtr<UFuel> Fuel;
            TWeakObjectPtr<class UFuel> Weak;
            TSoftObjectPtr<UFuel> Soft;
            TSubclassOf<UFuel> Kind;
            TSharedRef<FWood, ESPMode::ThreadSafe> Shared;
            TWeakPtr<FWood> Seen;
            TUniquePtr<FWood> Own;
            TArray<TObjectPtr<UFuel>> All;
            TMap<FName, FWood> Named;
            void Light() {{
                Fuel->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Weak.Get()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Soft.LoadSynchronous()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Kind.GetDefaultObject()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Shared->Burn();
              // ^ calls Fuel.h:FWood.Burn
                Seen.Pin()->Burn();
              // ^ calls Fuel.h:FWood.Burn
                (*Own).Burn();
              // ^ calls Fuel.h:FWood.Burn
                for (auto& Each : All) Each->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                All[0]->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Named.Find(1)->Burn();
              // ^ calls Fuel.h:FWood.Burn
                for (auto& Pair : Named) Pair.Value.Burn();
              // ^ calls Fuel.h:FWood.Burn
            }}
        }};
    """)


def test_factories_and_casts_give_their_types():
    check(f"""{FUEL}
        #- Torch.cpp
        #include "Fuel.h"
        class UWorld;
        class ATorch : public ACharacter {{
            void Light(AActor* Other, UWorld* World) {{
                Cast<UFuel>(Other)->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                auto* Made = NewObject<UFuel>(this);
                Made->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                CreateDefaultSubobject<UFuel>(TEXT("Fuel"))->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                GetWorld()->SpawnActor<UFuel>(Kind)->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                World->SpawnActor<UFuel>()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                Other->FindComponentByClass<UFuel>()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                GetGameInstance()->GetSubsystem<UFuel>()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                GetOwner<UFuel>()->Burn();
              // ^ calls Fuel.h:UFuel.Burn
                MakeShared<FWood>()->Burn();
              // ^ calls Fuel.h:FWood.Burn
            }}
        }};
    """)


def test_the_projects_own_template_comes_first():
    check(f"""{FUEL}
        #- Own.cpp
        #include "Fuel.h"
        template <class T> struct TObjectPtr {{ FWood* operator->(); }};
        void Light(TObjectPtr<UFuel> Fuel) {{
            Fuel->Burn();
          // ^ calls Fuel.h:FWood.Burn
        }}
    """)


def test_events_run_their_implementations():
    check("""
        #- Torch.h
        #include "CoreMinimal.h"
        class IUsable {
        public:
            UFUNCTION(BlueprintNativeEvent)
            void Use();
        };
        class AProp : public AActor { public: virtual void BeginPlay() override; };
        class ATorch : public AProp, public IUsable {
        public:
            UFUNCTION(Server, Reliable)
            void Fire(int Power);
            void Drop();
            void Drop_Implementation();
            virtual void BeginPlay() override;
            virtual void Use_Implementation() override;
        };
        #- Torch.cpp
        #include "Torch.h"
        void AProp::BeginPlay() {}
        void ATorch::Fire_Implementation(int Power) {}
        void ATorch::Use_Implementation() {}
        void ATorch::Drop_Implementation() {}
        void ATorch::Drop() {}
          // ^ entry nothing
        void ATorch::BeginPlay() {
          // ^ entry lifecycle method
            Super::BeginPlay();
          // ^ calls Torch.cpp:AProp.BeginPlay
            Fire(1);
          // ^ calls Torch.cpp:ATorch.Fire_Implementation
            Drop();
          // ^ calls Torch.cpp:ATorch.Drop
            IUsable::Execute_Use(this);
          // ^ calls Torch.cpp:ATorch.Use_Implementation
            Bind(&ThisClass::Drop);
          // ^ references Torch.cpp:ATorch.Drop, Torch.h:ATorch
        }
    """)
