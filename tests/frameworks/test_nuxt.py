from resolver import check

EMPTY = "<template><b /></template>"


def test_a_component_is_named_by_its_path():
    check(f"""
        #- nuxt.config.ts
        export default defineNuxtConfig({{}})
        #- components/dock/Sign.vue
        {EMPTY}
        #- components/dock/DockLamp.vue
        <script setup>defineProps({{ watts: Number }})</script>
        #- components/dock/crane/index.vue
        {EMPTY}
        #- components/global/Map.vue
        {EMPTY}
        #- components/Tide.client.vue
        {EMPTY}
        #- components/Tide.server.vue
        {EMPTY}
        #- components/Buoy.tsx
        export default function Buoy() {{}}
        #- drafts/Sign.vue
        {EMPTY}
        #- pages/index.vue
        <script setup>
        import {{ DockCrane as Crane }} from "#components"
        // ^ imports components/dock/crane/index.vue
        const seen = new Map(state.dockSign)
        // ^ calls nothing
        const sign = resolveComponent("DockSign")
        // ^ calls components/dock/Sign.vue
        </script>
        <template>
          <dock-sign />
          <!-- ^ calls components/dock/Sign.vue -->
          <Sign />
          <!-- ^ calls nothing -->
          <LazyDockLamp :watts="1" />
          <!-- ^ calls components/dock/DockLamp.vue; writes components/dock/DockLamp.vue:watts -->
          <DockCrane v-for="each in seen" />
          <!-- ^ calls components/dock/crane/index.vue -->
          <Crane />
          <!-- ^ calls components/dock/crane/index.vue -->
          <Map #pin="{{ place }}">
          <!-- ^ calls components/global/Map.vue -->
            <Tide />
            <!-- ^ calls components/Tide.client.vue, components/Tide.server.vue -->
          </Map>
          <Buoy />
          <!-- ^ calls components/Buoy.tsx:Buoy -->
        </template>
    """)


def test_the_configuration_names_folders():
    check(f"""
        #- web/nuxt.config.ts
        export default defineNuxtConfig({{
          srcDir: "client/",
          modules: ["@pinia/nuxt"],
          components: [
            {{ path: "~/ui", prefix: "Ui" }}, {{ path: "~/parts", pathPrefix: false }}, "~/more",
          ],
          imports: {{ dirs: ["helpers/**"] }},
        }})
        #- web/client/ui/Knob.vue
        {EMPTY}
        #- web/client/parts/deep/Sign.vue
        {EMPTY}
        #- web/client/more/Lamp.vue
        {EMPTY}
        #- web/client/components/Crane.vue
        {EMPTY}
        #- web/client/helpers/deep/tide.ts
        export function height() {{}}
        #- web/client/stores/boats.ts
        export const useBoats = defineStore("boats", {{ actions: {{ moor() {{}} }} }})
        #- web/client/lib/rope.ts
        export function tie() {{}}
        #- web/client/pages/index.vue
        <script setup>
        import {{ tie }} from "~/lib/rope"
        useBoats().moor(); tie()
        // ^ calls web/client/stores/boats.ts:moor, web/client/lib/rope.ts:tie
        </script>
        <template>
          <UiKnob /><Sign />
          <!-- ^ calls web/client/ui/Knob.vue, web/client/parts/deep/Sign.vue -->
          <Lamp />
          <!-- ^ calls web/client/more/Lamp.vue -->
          <Crane>{{{{ height() }}}}</Crane>
          <!-- ^ calls web/client/helpers/deep/tide.ts:height -->
        </template>
        #- docs/page.vue
        <template><UiKnob /></template>
        <!-- ^ calls nothing -->
    """)


def test_the_application_and_the_server_have_their_own_imports():
    check("""
        #- nuxt.config.ts
        export default defineNuxtConfig({})
        #- app/composables/use-ferry.ts
        export default function () { return { sail() {} } }
        #- app/composables/index.ts
        export { useCrew } from "./deep/crew"
        #- app/composables/deep/crew.ts
        export const useCrew = () => useState("crew", () => new Crew())
        export function useHidden() {}
        #- app/utils/format.ts
        export const MOST = 3
        export class Crew { muster() {} }
        export function format() {}
        function secret() {}
        #- shared/utils/knots.ts
        export function knots() {}
        #- server/utils/db/format.ts
        export function format() {}
        #- server/api/trips.get.ts
        export default defineEventHandler(() => {
          format(); knots(); useFerry()
          // ^ calls server/utils/db/format.ts:format, shared/utils/knots.ts:knots
        })
        #- app/app.vue
        <script setup lang="ts">
        import { format as written } from "#imports"
        format(MOST)
        // ^ calls app/utils/format.ts:format; reads app/utils/format.ts:MOST
        knots()
        // ^ calls shared/utils/knots.ts:knots
        useFerry().sail()
        // ^ calls app/composables/use-ferry.ts:default, app/composables/use-ferry.ts:sail
        useCrew().value.muster()
        // ^ calls app/composables/deep/crew.ts:useCrew, app/utils/format.ts:Crew.muster
        written()
        // ^ calls app/utils/format.ts:format
        useHidden(); secret()
        // ^ calls nothing
        </script>
    """)


def test_a_project_overrides_its_layers():
    check(f"""
        #- nuxt.config.ts
        export default defineNuxtConfig({{ extends: ["./base"] }})
        #- components/Sign.vue
        {EMPTY}
        #- base/nuxt.config.ts
        export default defineNuxtConfig({{}})
        #- base/components/Sign.vue
        {EMPTY}
        #- base/components/Lamp.vue
        {EMPTY}
        #- layers/dock/nuxt.config.ts
        export default defineNuxtConfig({{}})
        #- layers/dock/pages/dock.vue
        <template><Sign /><Lamp /></template>
        <!-- ^ calls components/Sign.vue, base/components/Lamp.vue -->
    """)


def test_a_page_names_its_layout_and_middleware():
    check(f"""
        #- nuxt.config.ts
        export default defineNuxtConfig({{}})
        #- layouts/desk/wide.vue
        {EMPTY}
        #- middleware/crewOnly.ts
        export default defineNuxtRouteMiddleware(() => {{}})
        #- middleware/paid.ts
        export default function paid() {{}}
        // ^ entry handler
        #- plugins/start.ts
        export default function start() {{}}
        // ^ entry lifecycle method
        #- lib/plugins/other.ts
        export default function other() {{}}
        // ^ entry nothing
        #- pages/index.vue
        <script setup>
        definePageMeta({{
          layout: "desk-wide",
          // ^ calls layouts/desk/wide.vue
          middleware: ["crew-only", "paid", "absent"],
          // ^ calls middleware/crewOnly.ts, middleware/paid.ts:paid
        }})
        </script>
    """)


def test_nuxt_2_imports_only_components_and_only_if_asked():
    check(f"""
        #- on/package.json
        {{"dependencies": {{"nuxt": "^2.17.0"}}}}
        #- on/nuxt.config.js
        export default {{ components: {{ dirs: ["~/parts"] }} }}
        #- on/parts/Sign.vue
        {EMPTY}
        #- on/layouts/wide.vue
        {EMPTY}
        #- on/utils/format.js
        export function format() {{}}
        #- on/pages/index.vue
        <template><Sign :text="format('wide')" /></template>
        <!-- ^ calls on/parts/Sign.vue -->
        <script>
        export default {{
          layout: "wide",
          // ^ calls on/layouts/wide.vue
          asyncData() {{}},
          // ^ entry lifecycle method
        }}
        </script>
        #- off/package.json
        {{"dependencies": {{"nuxt": "^2.17.0"}}}}
        #- off/components/Sign.vue
        {EMPTY}
        #- off/pages/index.vue
        <template><Sign /></template>
        <!-- ^ calls nothing -->
    """)


def test_what_a_plugin_provides():
    check("""
        #- nuxt.config.ts
        export default defineNuxtConfig({})
        #- plugins/tide.ts
        export default defineNuxtPlugin(async () => ({ provide: { tide() {} }, wind() {} }))
        #- plugins/crew.client.ts
        class Crew { muster() {} }
        export default defineNuxtPlugin({ setup() { return { provide: { crew: new Crew() } } } })
        #- app.vue
        <script setup>
        const { $tide, $wind } = useNuxtApp()
        $tide(); $wind()
        // ^ calls plugins/tide.ts:tide
        </script>
        <template><a @click="$crew.muster()" /></template>
        <!-- ^ calls plugins/crew.client.ts:Crew.muster -->
    """)
