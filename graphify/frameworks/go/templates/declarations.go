//- html/template text/template
package template

type FuncMap map[string]any
type Template struct{}

func New(name string) *Template
func Must(t *Template, err error) *Template
func ParseFiles(paths ...string) (*Template, error)
func ParseGlob(pattern string) (*Template, error)
func ParseFS(files any, patterns ...string) (*Template, error)

func (t *Template) New(name string) *Template
func (t *Template) Clone() (*Template, error)
func (t *Template) Delims(left, right string) *Template
func (t *Template) Funcs(functions FuncMap) *Template
func (t *Template) Option(options ...string) *Template
func (t *Template) Lookup(name string) *Template
func (t *Template) Parse(text string) (*Template, error)
func (t *Template) ParseFiles(paths ...string) (*Template, error)
func (t *Template) ParseGlob(pattern string) (*Template, error)
func (t *Template) ParseFS(files any, patterns ...string) (*Template, error)
func (t *Template) Execute(out any, data any) error
func (t *Template) ExecuteTemplate(out any, name string, data any) error

//- github.com/gin-gonic/gin
package gin

type Context struct{}

func (c *Context) HTML(status int, name string, data any)

//- path/filepath path
package filepath

func Join(parts ...string) string
