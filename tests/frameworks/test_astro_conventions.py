from resolver import check


def test_pages_endpoints_and_middleware_are_entry_points():
    check("""
        #- src/pages/[id].astro
        ---
        // ^ entry handler
        export function getStaticPaths() {}
        // ^ entry lifecycle method
        ---
        #- src/pages/feed.ts

        export const GET = async () => {}
        // ^ entry handler
        function POST() {}
        // ^ entry nothing
        #- src/pages/_shared.ts
        export function GET() {}
        // ^ entry nothing
        #- src/middleware.ts

        export function onRequest() {}
        // ^ entry handler
    """)
