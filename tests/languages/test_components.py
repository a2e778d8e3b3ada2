from resolver import check


def test_a_template_sees_what_setup_and_data_return():
    check("""
        #- api.js
        export class Cart { total() {} }
        export function load() {}
        #- Lazy.vue
        <template><p /></template>
        #- App.vue
        <template>
          <Lazy @click="refresh()">{{ cart.total() }}</Lazy>
          <!-- ^ calls Lazy.vue, App.vue:setup.reload, api.js:Cart.total -->
        </template>
        <script>
        import { defineAsyncComponent } from 'vue'
        import { Cart } from './api'
        export default {
          components: { Lazy: defineAsyncComponent(() => import('./Lazy.vue')) },
          data() { return { cart: new Cart() } },
          setup() {
            function reload() {}
            return { refresh: reload }
          },
        }
        </script>
    """)


def test_a_broken_expression_costs_only_itself():
    check("""
        #- App.svelte
        <p>{first( }</p>
        <p>{second()}</p>
        <!-- ^ calls App.svelte:second -->
        <script>
          function second() {}
          // ^ defines function second
        </script>
    """)
