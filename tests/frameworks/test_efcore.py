import pytest
from resolver import check

MODEL = """
    #- Usings.cs
    global using Microsoft.EntityFrameworkCore;
    global using Microsoft.EntityFrameworkCore.Metadata.Builders;
    #- M.cs
    class Boat {
        public int Id; public List<Sailor> Crew; public Hull Hull; int _size; public void Moor() {}
    }
    class Raft { public int Id; public List<Sailor> Crew; public void Moor() {} }
    class Sailor { public int Id, BoatId; public Boat Boat; public Rank Rank; }
    class Rank { public int Pay; }
    class Hull { public int Size; }
    class Db : DbContext { public DbSet<Boat> Boats => Set<Boat>(); }
"""
MOORS = "calls M.cs:Boat.Moor"


@pytest.mark.parametrize(
    ("statement", "marks"),
    [
        ("db.Set<Boat>().Find(1).Moor();", MOORS),
        ("(await db.FindAsync<Boat>(1)).Moor();", MOORS),
        ("(await boats.AsNoTracking().AsSplitQuery().FirstAsync(token)).Moor();", MOORS),
        (
            "(await boats.SingleAsync(b => b.Id == 1, token)).Moor();",
            f"{MOORS}; reads M.cs:Boat.Id",
        ),
        ("(await boats.ToDictionaryAsync(b => b.Id))[1].Moor();", MOORS),
        ('foreach (var b in await boats.FromSqlRaw("a").ToListAsync()) b.Moor();', MOORS),
        ("boats.Add(boat).Entity.Moor();", MOORS),
        ("(await made.CreateDbContextAsync()).Set<Boat>().First().Moor();", MOORS),
        ("foreach (var e in db.ChangeTracker.Entries<Boat>()) e.Entity.Moor();", MOORS),
        ("await boats.SumAsync(b => b.Id);", "reads M.cs:Boat.Id"),
        ("boats.ExecuteUpdate(s => s.SetProperty(b => b.Id, 1));", "reads M.cs:Boat.Id"),
        (
            "boats.Include(b => b.Crew).ThenInclude(s => s.Rank).ThenInclude(r => r.Pay)"
            ".First().Moor();",
            f"reads M.cs:Boat.Crew, M.cs:Sailor.Rank, M.cs:Rank.Pay; {MOORS}",
        ),
        (
            'boats.Include("Crew.Rank").First().Moor();',
            f"reads M.cs:Boat.Crew, M.cs:Sailor.Rank; {MOORS}",
        ),
        ('boats.Any(b => EF.Property<int>(b, "_size") > 1);', "reads M.cs:Boat._size"),
        ('db.Entry(boat).Collection("Crew").Load();', "reads M.cs:Boat.Crew"),
        ("db.Entry(boat).Reference(b => b.Hull).Load();", "reads M.cs:Boat.Hull"),
        (
            'model.Entity<Boat>().Property<int>("_size").HasColumnName("Id");',
            "reads M.cs:Boat._size",
        ),
        (
            'model.Entity<Boat>(b => b.ToTable("Hull").HasKey("Id", "_size"));',
            "reads M.cs:Boat.Id, M.cs:Boat._size",
        ),
        ('model.Entity<Boat>().HasIndex(b => b.Id, "Hull");', "reads M.cs:Boat.Id"),
        (
            'model.Entity<Boat>().OwnsOne(b => b.Hull, h => h.Property("Size"));',
            "reads M.cs:Boat.Hull, M.cs:Hull.Size",
        ),
        (
            "model.Entity<Boat>().HasMany(b => b.Crew).WithOne(s => s.Boat)"
            ".HasForeignKey(s => s.Id);",
            "reads M.cs:Boat.Crew, M.cs:Sailor.Boat, M.cs:Sailor.Id",
        ),
        (
            'model.Entity<Sailor>().HasOne(s => s.Boat).WithMany("Crew").HasForeignKey("Id");',
            "reads M.cs:Sailor.Boat, M.cs:Boat.Crew, M.cs:Sailor.Id",
        ),
        (
            'model.Entity<Boat>().HasOne<Hull>().WithOne().HasForeignKey<Hull>("Size");',
            "reads M.cs:Hull.Size",
        ),
        ('model.Entity("Boat", b => b.Property<int>("Id"));', "reads nothing"),
    ],
)
def test_queries_and_builders(statement, marks):
    check(f"""{MODEL}
    #- A.cs
    class A {{
        async void F(Db db, DbSet<Boat> boats, Boat boat, ModelBuilder model,
            IDbContextFactory<Db> made, CancellationToken token) {{
            {statement}
            // ^ {marks}
        }}
    }}
    """)


def test_configurations_are_called_by_the_framework():
    check(f"""{MODEL}
    #- A.cs
    class Boats : IEntityTypeConfiguration<Boat> {{
        public void Configure(EntityTypeBuilder<Boat> boat) => boat.Ignore(b => b.Id);
        // ^ entry lifecycle method; reads M.cs:Boat.Id
    }}
    class Store : Db {{
        protected override void OnModelCreating(ModelBuilder m) =>
        // ^ entry lifecycle method
            m.ApplyConfiguration(new Boats());
            // ^ framework A.cs:Boats.Configure
    }}
    """)


def test_a_look_alike_names_no_member():
    check(f"""{MODEL}
    #- A.cs
    class Filter<T> {{ public void Include(string name) {{}} }}
    class A {{
        void F(Filter<Boat> filter) => filter.Include("Crew");
        // ^ reads nothing
    }}
    """)
