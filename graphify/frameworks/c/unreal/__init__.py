"""Unreal Engine."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Unreal Engine",
    signs=(b"CoreMinimal.h", b"GENERATED_BODY(", b"UCLASS(", b"UPROPERTY(", b"TObjectPtr<"),
    entry_points={
        "lifecycle method": (
            *("__Object", "__Actor", "__Pawn", "__Component", "__Controller", "__GameMode"),
            *("__GameInstance", "__Subsystem", "__Widget", "__Animation", "IModuleInterface"),
        )
    },
    understands="the engine's pointers and containers; the types that `Cast`, `NewObject`,"
    " `SpawnActor`, `CreateDefaultSubobject` and their like give; `Super` and `ThisClass`; an"
    " event, RPC or `Execute_` function calls its `_Implementation`; lifecycle methods are entry"
    " points",
    limits="Blueprints and specifiers are not read; `Broadcast` does not call what is bound to a"
    " delegate; only the common engine classes are known",
)
