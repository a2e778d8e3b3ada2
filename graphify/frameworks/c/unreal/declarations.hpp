//-
template <class T> struct TObjectPtr : __holder<T> { T* Get(); };
template <class T> struct TSoftObjectPtr : TObjectPtr<T> { T* LoadSynchronous(); };
template <class T> struct TUniquePtr : TObjectPtr<T> { T* Release(); };
template <class T> struct TSharedPtr : TObjectPtr<T> { TSharedPtr<T> ToSharedRef(); };
template <class T> struct TWeakPtr : TObjectPtr<T> { TSharedPtr<T> Pin(); };
template <class T> struct TScriptInterface : __holder<T> { T* GetInterface(); };
template <class T> struct TOptional : __holder<T> { T GetValue(); T Get(...); };
template <class T> struct TSharedFromThis { TSharedPtr<T> AsShared(); TWeakPtr<T> AsWeak(); };
template <class T> struct TActorIterator : __holder<T> {};
template <class T> using TSharedRef = TSharedPtr<T>;
template <class T> using TWeakObjectPtr = TWeakPtr<T>;
template <class T> using TStrongObjectPtr = TObjectPtr<T>;
template <class T> using TLazyObjectPtr = TObjectPtr<T>;
template <class T> using TObjectIterator = TActorIterator<T>;
template <class F> using TFunction = F;
template <class F> using TFunctionRef = F;

// It points to a class, and to no T.
struct UClass { template <class T> T* GetDefaultObject(); };
template <class T> struct TSubclassOf { UClass* operator->(); T* GetDefaultObject(); };

template <class T> struct TSet { __holder<T> begin(); __holder<T> CreateIterator(); T* Find(...); };
template <class T> struct TArray {
  __holder<T> begin(); __holder<T> CreateIterator(); __holder<T> CreateConstIterator();
  T operator[](int); T Last(...); T Top(); T Pop(...); T* GetData();
  T Add_GetRef(...); T Emplace_GetRef(...); T AddDefaulted_GetRef();
  T* FindByPredicate(...); T* FindByKey(...); TArray<T> FilterByPredicate(...);
};
template <class K, class V> struct TPair : pair<K, V> { K Key; V Value; };
template <class K, class V> struct TMap {
  __holder<TPair<K, V>> begin(); __holder<TPair<K, V>> CreateIterator();
  V operator[](K); V* Find(...); V FindRef(...); V FindChecked(...); V FindOrAdd(...); V Add(...);
};
template <class T> using TArrayView = TArray<T>;
template <class T> using TActorRange = TSet<T>;

template <class T> T* Cast(...);
template <class T> T* CastChecked(...);
template <class T> T* ExactCast(...);
template <class T> T* NewObject(...);
template <class T> T* DuplicateObject(...);
template <class T> T* FindObject(...);
template <class T> T* LoadObject(...);
template <class T> T* GetDefault(...);
template <class T> T* GetMutableDefault(...);
template <class T> T* CreateWidget(...);
template <class T> TSharedPtr<T> MakeShared(...);
template <class T> TSharedPtr<T> MakeShareable(T*);
template <class T> TSharedPtr<T> StaticCastSharedPtr(...);
template <class T> TSharedPtr<T> StaticCastSharedRef(...);
template <class T> TUniquePtr<T> MakeUnique(...);
template <class T> T MoveTemp(T);

// These are members, but of so many classes that one undeclared here may have them too.
struct UWorld;
UWorld* GetWorld();
template <class T> T* CreateDefaultSubobject(...);

// The types that begin with `__` hold what the engine calls.
struct __Object {
  void PostInitProperties(); void PostLoad(); void BeginDestroy(); void PostEditChangeProperty(...);
  void GetLifetimeReplicatedProps(...);
};
struct __Actor {
  void BeginPlay(); void EndPlay(...); void Tick(...); void OnConstruction(...); void Destroyed();
  void PreInitializeComponents(); void PostInitializeComponents(); float TakeDamage(...);
  void NotifyActorBeginOverlap(...); void NotifyActorEndOverlap(...); void NotifyHit(...);
};
struct __Pawn { void SetupPlayerInputComponent(...); void PossessedBy(...); void UnPossessed(); };
struct __Component {
  void BeginPlay(); void EndPlay(...); void TickComponent(...); void InitializeComponent();
  void OnRegister(); void OnUnregister();
};
struct __Controller { void OnPossess(...); void OnUnPossess(); void SetupInputComponent(); };
struct __GameMode { void InitGame(...); void StartPlay(); void PostLogin(...); void Logout(...); };
struct __GameInstance { void Init(); void Shutdown(); };
struct __Subsystem { void Initialize(...); void Deinitialize(); bool ShouldCreateSubsystem(...); };
struct __Widget {
  void NativeOnInitialized(); void NativePreConstruct(); void NativeConstruct();
  void NativeDestruct(); void NativeTick(...);
};
struct __Animation { void NativeInitializeAnimation(); void NativeUpdateAnimation(...); };
struct IModuleInterface { void StartupModule(); void ShutdownModule(); };

struct UObject : __Object {
  UWorld* GetWorld();
  template <class T> T* CreateDefaultSubobject(...);
  template <class T> T* GetTypedOuter();
};
struct UGameInstance : UObject, __GameInstance { template <class T> T* GetSubsystem(...); };
struct UWorld : UObject {
  template <class T> T* SpawnActor(...);
  template <class T> T* SpawnActorDeferred(...);
  template <class T> T* GetSubsystem(...);
  template <class T> T* GetAuthGameMode();
  template <class T> T* GetGameState();
  UGameInstance* GetGameInstance(); template <class T> T* GetGameInstance();
};
struct AActor : UObject, __Actor {
  template <class T> T* FindComponentByClass();
  template <class T> T* GetComponentByClass(...);
  template <class T> T* GetInstigator();
  AActor* GetOwner(); template <class T> T* GetOwner();
  UGameInstance* GetGameInstance(); template <class T> T* GetGameInstance();
};
struct APawn : AActor, __Pawn {
  template <class T> T* GetController();
  template <class T> T* GetPlayerState();
};
struct ACharacter : APawn {};
struct AController : AActor, __Controller {
  template <class T> T* GetPawn();
  template <class T> T* GetPlayerState();
};
struct APlayerController : AController { template <class T> T* GetHUD(); };
struct AAIController : AController {};
struct AGameModeBase : AActor, __GameMode { template <class T> T* GetGameState(); };
struct AGameMode : AGameModeBase {};
struct AGameStateBase : AActor {};
struct AGameState : AActor {};
struct APlayerState : AActor {};
struct AHUD : AActor {};
struct UActorComponent : UObject, __Component {
  AActor* GetOwner(); template <class T> T* GetOwner();
};
struct USceneComponent : UActorComponent {};
struct UPrimitiveComponent : USceneComponent {};
struct UStaticMeshComponent : UPrimitiveComponent {};
struct USkeletalMeshComponent : UPrimitiveComponent {};
struct UCharacterMovementComponent : UActorComponent {};
struct UGameInstanceSubsystem : UObject, __Subsystem {};
struct UWorldSubsystem : UObject, __Subsystem {};
struct ULocalPlayerSubsystem : UObject, __Subsystem {};
struct UEngineSubsystem : UObject, __Subsystem {};
struct UUserWidget : UObject, __Widget {};
struct UAnimInstance : UObject, __Animation {};
struct UDataAsset : UObject {};
