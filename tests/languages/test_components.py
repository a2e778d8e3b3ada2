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


def test_script_setup_and_composables():
    check("""
        #- cart.ts
        export class Item { price() { return 1 } }
        export function price() {}
        export function useCart() {
          function add() {}
          const clear = () => {}
          return { add, clear }
        }
        export function focus() {}
        #- Dialog.vue
        <script setup>
        function open() {}
        defineExpose({ open })
        </script>
        #- App.vue
        <script setup lang="ts" generic="T extends Map<string, number>">
        import { computed, reactive, ref } from 'vue'
        import Dialog from './Dialog.vue'
        import { Item, useCart, focus as vFocus } from './cart'
        const props = defineProps<{ item: Item; items: Item[]; price: () => void }>()
        const { add, clear } = useCart()
        const list = ref<Item[]>([])
        const best = computed(() => list.value[0])
        const state = reactive({ item: new Item() })
        const dialog = ref<InstanceType<typeof Dialog> | null>(null)
        props.item.price()
        // ^ calls cart.ts:Item.price
        best.value.price()
        // ^ calls cart.ts:Item.price
        state.item.price()
        // ^ calls cart.ts:Item.price
        dialog.value?.open()
        // ^ calls Dialog.vue:open
        </script>
        <template>
          <p @click="add(); clear()" @keyup="price()" />
          <!-- ^ calls cart.ts:useCart.add, cart.ts:useCart.clear -->
          <p v-for="each of list">{{ each.price() }}</p>
          <!-- ^ calls cart.ts:Item.price -->
          <p>{{ item.price() }}</p>
          <!-- ^ calls cart.ts:Item.price -->
          <p v-for="add in 3" :title="add()" title="clear()" />
          <!-- ^ calls nothing -->
          <Dialog
            v-for="each in add()" />
          <!-- ^ calls cart.ts:useCart.add -->
          <input v-focus>
          <!-- ^ calls cart.ts:focus -->
          <component :is="Dialog" />
          <!-- ^ calls Dialog.vue -->
          <dialog /><Transition /><router-link />
          <!-- ^ calls nothing -->
        </template>
    """)


def test_a_template_without_setup_sees_only_the_options():
    check("""
        #- api.js
        export function save() {}
        export function format() {}
        export function load() {}
        #- Card.vue
        <template><p /></template>
        #- Tile.vue
        <template><p /></template>
        #- Base.vue
        <script>
        export default { methods: { reset() {} } }
        </script>
        #- App.vue
        <template>
          <Card @click="save()" />
          <!-- ^ calls Tile.vue, App.vue:save -->
          <p :title="load()">{{ format(1) }}</p>
          <!-- ^ calls api.js:format -->
          <p @click="later(); reset()" />
          <!-- ^ calls App.vue:later, Base.vue:reset -->
        </template>
        <script>
        import { defineComponent } from 'vue'
        import Base from './Base.vue'
        import Card from './Card.vue'
        import Tile from './Tile.vue'
        import { format, load, save } from './api'
        export default defineComponent({
          extends: Base,
          components: { Card: Tile },
          props: ['load'],
          mounted() { this.$nextTick(() => this.save()) },
          // ^ calls App.vue:save
          watch: { id: { handler() { this.later() } } },
          // ^ calls App.vue:later
          computed: {
            value: {
              // ^ defines property value
              get() { return this.later() },
              // ^ calls App.vue:later
              set(value) { this.save() },
              // ^ calls App.vue:save
            },
          },
          methods: {
            format,
            save() { save() },
            // ^ calls api.js:save
            later: function () { this.reset() },
            // ^ calls Base.vue:reset
          },
        })
        </script>
    """)


def test_svelte_props_stores_and_tags():
    check("""
        #- model.ts
        import { writable } from 'svelte/store'
        export class User { name() { return '' } }
        export class Team { name() { return '' } }
        export const current = writable<User>(new User())
        function counter() { return { reset() {} } }
        export const count = counter()
        export function format() {}
        #- Modal.svelte
        <script>
          export function show() {}
        </script>
        #- Old.svelte
        <script lang="ts">
          import Modal from './Modal.svelte'
          import { count, current, format, Team, User } from './model'
          export let user: User
          let modal: Modal
          $: team = new Team()
          $: label = format()
          // ^ calls model.ts:format
          const open = () => modal.show()
          // ^ calls Modal.svelte:show
        </script>
        <p on:click|once={() => count.reset()}>{user.name()}</p>
        <!-- ^ calls model.ts:reset, model.ts:User.name -->
        {#if team.name()}
          <!-- ^ calls model.ts:Team.name -->
        {:else if $current.name()}
          <!-- ^ calls model.ts:User.name -->
          {@html format()}
          <!-- ^ calls model.ts:format -->
        {/if}
        {#key format()}<p>format()</p>{/key}
        <!-- ^ calls model.ts:format -->
        <svelte:component this={Modal} />
        <!-- ^ calls Modal.svelte -->
        <Modal bind:this={modal} let:item={format}>{format()}</Modal>
        <!-- ^ calls Modal.svelte -->
        {#each [] as { format }}
          {format()}
          <!-- ^ calls nothing -->
        {:else}
          {format()}
          <!-- ^ calls model.ts:format -->
        {/each}
        #- state.svelte.ts
        import { User } from './model'
        export class Session { user = $state(new User()) }
        #- New.svelte
        <script lang="ts">
          import { Session } from './state.svelte'
          import type { Team } from './model'
          interface Props { team: Team; format: () => void }
          let { team, format }: Props = $props()
          const session = new Session()
          const user = $derived.by(() => session.user)
        </script>
        <p {...format()}>{team.name()}</p>
        <!-- ^ calls model.ts:Team.name -->
        <p class:on={user.name()} />
        <!-- ^ calls model.ts:User.name -->
    """)


def test_aliases_that_a_bundler_sets():
    check("""
        #- package.json
        {}
        #- svelte.config.js
        export default { kit: { alias: {
          $ui: path.resolve(__dirname, 'src', 'ui'),
          '$data/*': './src/data/*',
        } } }
        #- vite.config.ts
        export default { resolve: { alias: [
          { find: '#text', replacement: fileURLToPath(new URL('./src/text', import.meta.url)) },
        ] } }
        #- src/ui/Card.svelte
        <p />
        #- src/data/users.js
        export function users() {}
        #- src/text/index.js
        export function shout() {}
        #- src/Card.svelte
        <p />
        #- src/App.svelte
        <script>
          import Card from '$ui/Card.svelte'
          import { users } from '$data/users'
          import { shout } from '#text'
        </script>
        <Card title={shout(users())} />
        <!-- ^ calls src/ui/Card.svelte, src/data/users.js:users, src/text/index.js:shout -->
    """)


def test_stores_and_a_tag_from_a_namespace():
    check("""
        #- stores.js
        import { defineStore } from 'pinia'
        export const useCart = defineStore('cart', () => { function add() {} return { add } })
        export const useList = defineStore('list', { actions: { add() {} } })
        #- ui/index.js
        export { default as Card } from './Card.vue'
        #- ui/Card.vue
        <template><p /></template>
        #- Card.vue
        <template><p /></template>
        #- App.vue
        <script setup>
        import * as Ui from './ui'
        import { useCart, useList } from './stores'
        const cart = useCart(), list = useList()
        </script>
        <template>
          <Ui.Card @click="cart.add()">
            <!-- ^ calls ui/Card.vue, stores.js:add -->
            <p @click="list.add()" />
            <!-- ^ calls stores.js:add#2 -->
          </Ui.Card>
        </template>
    """)


def test_vue_global_registration():
    check("""
        #- app/main.js
        import Card from "./Card.vue";
        import Picture from "./Picture.vue";
        createApp({}).component("x-card", Card).component("Image", Picture);
        #- other/main.js
        import Picture from "../app/Picture.vue";
        app.component("x-card", Picture);
        #- app/Card.vue
        <template><p/></template>
        #- app/Picture.vue
        <template><p/></template>
        #- app/Page.vue
        <template>
          <x-card/>
          <!-- ^ calls app/Card.vue -->
          <Image/>
          <!-- ^ calls app/Picture.vue -->
          <Card/>
          <!-- ^ calls nothing -->
        </template>
        <script setup>
        new Image();
        // ^ calls nothing
        </script>
        #- app/Own.vue
        <script setup>
        import XCard from "./Picture.vue";
        </script>
        <template>
          <x-card/>
          <!-- ^ calls app/Picture.vue -->
        </template>
    """)


def test_known_gap_vue_registration_that_is_computed_or_lazy():
    """Only a literal name with an imported component is read; nothing is evaluated."""
    check("""
        #- main.js
        import Card from "./Card.vue";
        app.component(Card.name, Card);
        app.component("x-lazy", defineAsyncComponent(() => import("./Card.vue")));
        #- Card.vue
        <script>export default { name: "XCard" }</script>
        #- Page.vue
        <template>
          <x-card/><x-lazy/>
          <!-- ^ calls nothing -->
        </template>
    """)


def test_a_tag_s_attributes_write_its_props():
    check("""
        #- Card.vue
        <script setup lang="ts">
        interface Props { title: string; maxSize?: number; modelValue?: string }
        const props = withDefaults(defineProps<Props>(), {})
        const open = true
        </script>
        #- OldTile.vue
        <script>
        export default { props: ["title"], data() { return { open: true } } }
        </script>
        #- App.vue
        <script setup>
        import Card from "./Card.vue"
        import OldTile from "./OldTile.vue"
        </script>
        <template>
          <Card title="a > b" open @max-size="1" />
          <!-- ^ writes Card.vue:Props.title -->
          <Card v-if="1 < 2"
            :max-size="1" v-model.trim="$route.name"><a title="x" /></Card>
          <!-- ^ writes Card.vue:Props.maxSize, Card.vue:Props.modelValue -->
          <old-tile v-bind:title="1" open />
          <!-- ^ writes OldTile.vue:props.title -->
        </template>
    """)
