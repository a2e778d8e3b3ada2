from resolver import check


def test_what_next_calls_is_an_entry_point():
    check("""
        #- web/package.json
        {"dependencies": {"next": "15"}}
        #- web/src/app/(shop)/boats/page.tsx
        export default function Boats() {}
        // ^ entry handler
        export async function generateMetadata() {}
        // ^ entry lifecycle method
        export function helper() {}
        // ^ entry nothing
        #- web/src/app/api/boats/route.ts
        export async function GET() {}
        // ^ entry handler
        export const POST = withSession(async () => {})
        // ^ entry handler
        function remove() {}
        // ^ entry handler
        export { remove as DELETE }
        #- web/src/app/boats/List.tsx
        export default function List() {}
        // ^ entry nothing
        #- web/src/app/_drafts/page.tsx
        export default function Draft() {}
        // ^ entry nothing
        #- web/src/middleware.ts
        export function middleware() {}
        // ^ entry handler
        #- web/pages/about.jsx
        function About() {}
        // ^ entry handler
        export default withSession(About)
        export const getStaticProps = async () => {}
        // ^ entry lifecycle method
        #- other/package.json
        {"dependencies": {"react": "19"}}
        #- other/pages/about.jsx
        export default function About() {}
        // ^ entry nothing
    """)
