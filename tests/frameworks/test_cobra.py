from resolver import check


def test_execute_runs_the_commands_that_were_added():
    check("""
        #- cmd/root.go
        package cmd
        import "github.com/spf13/cobra"
        var root = &cobra.Command{Use: "yard", PersistentPreRun: connect}
        var spare = &cobra.Command{Use: "spare", Run: unused}
        func connect(c *cobra.Command, args []string) {}
        // ^ entry command
        func unused(c *cobra.Command, args []string) {}
        func Execute() {
            root.Execute()
            // ^ calls cmd/root.go:connect, cmd/boats.go:moor, cmd/boats.go:launch
            // ^ references cmd/boats.go:list
        }
        #- cmd/boats.go
        package cmd
        import "github.com/spf13/cobra"
        var list = &cobra.Command{
        // ^ entry command
            Use: "list",
            RunE: func(c *cobra.Command, args []string) error { return nil },
        }
        func newMoor() *cobra.Command {
            c := &cobra.Command{Use: "moor [name]", Run: moor}
            c.AddCommand(&cobra.Command{Use: "launch", RunE: launch})
            return c
        }
        func init() { root.AddCommand(list, newMoor()) }
        func moor(c *cobra.Command, args []string) {}
        func launch(c *cobra.Command, args []string) error { return nil }
        #- cmd/boats_test.go
        package cmd
        func TestMoor(args []string) {
            root.SetArgs([]string{"moor", "ark"})
            root.Execute()
            // ^ calls cmd/root.go:connect, cmd/boats.go:moor
        }
        func run(args []string) {
            root.SetArgs(args)
            root.Execute()
            // ^ calls nothing
            // ^ may call cmd/root.go:connect, cmd/boats.go:moor, cmd/boats.go:launch
        }
    """)


def test_another_command_type_is_no_command():
    check("""
        #- main.go
        package main
        import cobra "example.com/not/spf13/cobra"
        var root = &cobra.Command{Run: serve}
        func serve() {}
        // ^ entry nothing
        func main() {
            root.Execute()
            // ^ calls nothing
        }
    """)
