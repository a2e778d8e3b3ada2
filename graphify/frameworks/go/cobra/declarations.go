//- github.com/spf13/cobra
package cobra

type Command struct{}

func (c *Command) AddCommand(commands ...*Command)
func (c *Command) SetArgs(arguments []string)
func (c *Command) Execute() error
func (c *Command) ExecuteC() (*Command, error)
func (c *Command) ExecuteContext(context any) error
func (c *Command) ExecuteContextC(context any) (*Command, error)
