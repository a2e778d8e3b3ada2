//-
namespace Microsoft.EntityFrameworkCore;

using Microsoft.EntityFrameworkCore.ChangeTracking;
using Microsoft.EntityFrameworkCore.Metadata.Builders;
using Microsoft.EntityFrameworkCore.Query;

// Wherever a string names a member, it is one of `T`.

interface DbContext {
    ChangeTracker ChangeTracker;
    DbSet<T> Set<T>(string name = null);
    T Find<T>(params object[] keys); ValueTask<T> FindAsync<T>(params object[] keys);
    EntityEntry<T> Entry<T>(T entity); EntityEntry<T> Add<T>(T entity); EntityEntry<T> Attach<T>(T entity);
    EntityEntry<T> Update<T>(T entity); EntityEntry<T> Remove<T>(T entity);
    ValueTask<EntityEntry<T>> AddAsync<T>(T entity, CancellationToken token = default);
    void OnConfiguring(DbContextOptionsBuilder options); void OnModelCreating(ModelBuilder model);
    void ConfigureConventions(ModelConfigurationBuilder conventions);
}
interface IDbContextFactory<C> { C CreateDbContext(); Task<C> CreateDbContextAsync(CancellationToken token = default); }
interface IEntityTypeConfiguration<T> { void Configure(EntityTypeBuilder<T> builder); }
interface ModelBuilder {
    EntityTypeBuilder<T> Entity<T>(); ModelBuilder Entity<T>(Action<EntityTypeBuilder<T>> build);
    ModelBuilder ApplyConfiguration(object configuration);
}
static class EF { P Property<P>(object entity, string name); }

static class Sets {
    EntityEntry<T> Add<T>(this DbSet<T> set, T entity); EntityEntry<T> Attach<T>(this DbSet<T> set, T entity);
    EntityEntry<T> Update<T>(this DbSet<T> set, T entity); EntityEntry<T> Remove<T>(this DbSet<T> set, T entity);
    EntityEntry<T> Entry<T>(this DbSet<T> set, T entity);
    ValueTask<EntityEntry<T>> AddAsync<T>(this DbSet<T> set, T entity, CancellationToken token = default);
}
static class Queries {
    IIncludableQueryable<T, P> Include<T, P>(this IEnumerable<T> s, Func<T, P> f);
    IQueryable<T> Include<T>(this IEnumerable<T> s, string path);
    IIncludableQueryable<T, N> ThenInclude<T, P, N>(this IIncludableQueryable<T, P> s, Func<P, N> f);
    IQueryable<T> AsNoTrackingWithIdentityResolution<T>(this IEnumerable<T> s);
    IQueryable<T> AsTracking<T>(this IEnumerable<T> s, params object[] x);
    IQueryable<T> AsSplitQuery<T>(this IEnumerable<T> s); IQueryable<T> AsSingleQuery<T>(this IEnumerable<T> s);
    IQueryable<T> IgnoreQueryFilters<T>(this IEnumerable<T> s); IQueryable<T> IgnoreAutoIncludes<T>(this IEnumerable<T> s);
    IQueryable<T> TagWith<T>(this IEnumerable<T> s, string tag);
    IQueryable<T> FromSql<T>(this DbSet<T> s, object sql); IQueryable<T> FromSqlInterpolated<T>(this DbSet<T> s, object sql);
    IQueryable<T> FromSqlRaw<T>(this DbSet<T> s, params object[] x);
    IQueryable<T> SqlQuery<T>(this DatabaseFacade database, object sql);
    IQueryable<T> SqlQueryRaw<T>(this DatabaseFacade database, params object[] x);
    int ExecuteUpdate<T>(this IEnumerable<T> s, Action<SetPropertyCalls<T>> set);
    Task<int> ExecuteUpdateAsync<T>(this IEnumerable<T> s, Action<SetPropertyCalls<T>> set, CancellationToken token = default);
}
//-
namespace Microsoft.EntityFrameworkCore.Query;

interface IIncludableQueryable<T, P> : IQueryable<T> {}
interface SetPropertyCalls<T> {
    __Self SetProperty(Func<T, object> property, Func<T, object> value); __Self SetProperty(Func<T, object> property, object value);
}
//-
namespace Microsoft.EntityFrameworkCore.ChangeTracking;

interface ChangeTracker { IEnumerable<EntityEntry<T>> Entries<T>(); }
interface EntityEntry<T> {
    T Entity;
    PropertyEntry Property(Func<T, object> f); PropertyEntry Property(string name);
    __Loader<R> Reference<R>(Func<T, R> f); ReferenceEntry Reference(string name);
    __Loader<R> Collection<R>(Func<T, IEnumerable<R>> f); CollectionEntry Collection(string name);
}
interface __Loader<R> { IQueryable<R> Query(); }
//-
namespace Microsoft.EntityFrameworkCore.Metadata.Builders;

interface EntityTypeBuilder<T> {
    __Member<T> Property(Func<T, object> f); __Member<T> Property(string name); __Member<T> Property<P>(string name);
    __Member<T> Navigation(Func<T, object> f); __Member<T> Navigation(string name);
    IndexBuilder HasIndex(Func<T, object> f, string name = null); IndexBuilder HasIndex(params string[] names);
    KeyBuilder HasKey(Func<T, object> f); KeyBuilder HasKey(params string[] names);
    KeyBuilder HasAlternateKey(Func<T, object> f); KeyBuilder HasAlternateKey(params string[] names);
    __Self Ignore(Func<T, object> f); __Self Ignore(string name);
    __Self HasQueryFilter(Func<T, bool> f); __Self ToTable(params object[] x); __Self ToView(params object[] x); __Self HasNoKey();
    __One<T, R> HasOne<R>(Func<T, R> f); __One<T, R> HasOne<R>(string name = null);
    __Many<T, R> HasMany<R>(Func<T, IEnumerable<R>> f); __Many<T, R> HasMany<R>(string name = null);
    OwnedNavigationBuilder<T, R> OwnsOne<R>(Func<T, R> f);
    __Self OwnsOne<R>(Func<T, R> f, Action<OwnedNavigationBuilder<T, R>> build);
    OwnedNavigationBuilder<T, R> OwnsMany<R>(Func<T, IEnumerable<R>> f);
    __Self OwnsMany<R>(Func<T, IEnumerable<R>> f, Action<OwnedNavigationBuilder<T, R>> build);
    EntityTypeBuilder<R> ComplexProperty<R>(Func<T, R> f);
    __Self ComplexProperty<R>(Func<T, R> f, Action<EntityTypeBuilder<R>> build);
}
interface OwnedNavigationBuilder<O, D> : EntityTypeBuilder<D> {}
interface __Member<T> { __Self HasField(string name); }
// From the entity `E` to the related `T`, whose navigation back is named next.
interface __One<E, T> {
    __Keys<T, E> WithMany(Func<T, object> f); __Keys<T, E> WithMany(string name = null);
    __Pair WithOne(Func<T, object> f); __Pair WithOne(string name = null);
}
interface __Many<E, T> {
    __Keys<E, T> WithOne(Func<T, object> f); __Keys<E, T> WithOne(string name = null);
    CollectionCollectionBuilder WithMany(Func<T, object> f); CollectionCollectionBuilder WithMany(string name = null);
}
// Of the principal `P` and the dependent `T`.
interface __Keys<P, T> {
    __Self HasForeignKey(Func<T, object> f); __Self HasForeignKey(params string[] names);
    __Self HasPrincipalKey(Func<P, object> f); __Self IsRequired(bool b = true); __Self OnDelete(object behaviour);
}
interface __Pair {
    __Self HasForeignKey<T>(Func<T, object> f); __Self HasForeignKey<T>(params string[] names);
    __Self HasPrincipalKey<T>(Func<T, object> f); __Self IsRequired(bool b = true); __Self OnDelete(object behaviour);
}
//-
namespace Microsoft.EntityFrameworkCore.Design;

interface IDesignTimeDbContextFactory<C> { C CreateDbContext(string[] arguments); }
//-
namespace Microsoft.EntityFrameworkCore.Diagnostics;

interface ISaveChangesInterceptor {
    object SavingChanges(params object[] x); object SavingChangesAsync(params object[] x);
    object SavedChanges(params object[] x); object SavedChangesAsync(params object[] x);
    object SaveChangesFailed(params object[] x); object SaveChangesFailedAsync(params object[] x);
}
class SaveChangesInterceptor : ISaveChangesInterceptor {}
//-
namespace Microsoft.EntityFrameworkCore.Infrastructure;

class ModelSnapshot { void BuildModel(ModelBuilder model); }
//-
namespace Microsoft.EntityFrameworkCore.Migrations;

class Migration { void Up(MigrationBuilder b); void Down(MigrationBuilder b); void BuildTargetModel(ModelBuilder model); }
//-
namespace Microsoft.AspNetCore.Identity.EntityFrameworkCore;

interface IdentityDbContext : Microsoft.EntityFrameworkCore.DbContext {}
interface IdentityDbContext<U> : IdentityDbContext { DbSet<U> Users; }
interface IdentityDbContext<U, R, K> : IdentityDbContext<U> { DbSet<R> Roles; }
