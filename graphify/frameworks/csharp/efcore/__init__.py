"""Entity Framework Core. `DbSet` and the queries that other libraries share are in C#'s prelude."""

from graphify.model.framework import Framework

_EF = "Microsoft.EntityFrameworkCore"

FRAMEWORK = Framework(
    name="Entity Framework Core",
    signs=(b"EntityFrameworkCore", b"DbContext"),
    entry_points={
        "lifecycle method": (
            f"{_EF}.DbContext.OnConfiguring",
            f"{_EF}.DbContext.OnModelCreating",
            f"{_EF}.DbContext.ConfigureConventions",
            f"{_EF}.IEntityTypeConfiguration",
            f"{_EF}.Design.IDesignTimeDbContextFactory",
            f"{_EF}.Diagnostics.ISaveChangesInterceptor",
            f"{_EF}.Infrastructure.ModelSnapshot",
            f"{_EF}.Migrations.Migration",
        )
    },
    understands="the types of sets, queries, `ThenInclude`, entries and model builders; a member"
    " that `Include`, `Property`, `HasKey` and the like name by a string is read;"
    " `ApplyConfiguration` calls `Configure`; migrations",
    limits="raw SQL; a name in `[ForeignKey]`; the strings of migrations, which name the model"
    " as it was",
)
