//- #imports #app nuxt/app
interface AsyncData<T> { data: Ref<T> }
interface NuxtApp {} // a rule gives its members

export declare function useNuxtApp(): NuxtApp
export declare function definePageMeta(meta): void
export declare function setPageLayout(name): void
export declare function resolveComponent(name): unknown
export declare function defineNuxtComponent<T>(options: T): T
export declare function useState<T>(key?, initial?: () => T): Ref<T>
export declare function useCookie<T>(name, options?): Ref<T>
export declare function useFetch<T>(url, options?): AsyncData<T>
export declare function useLazyFetch<T>(url, options?): AsyncData<T>
export declare function useAsyncData<T>(load: () => T | Promise<T>): AsyncData<T>
export declare function useAsyncData<T>(key, load: () => T | Promise<T>, options?): AsyncData<T>
export declare function useLazyAsyncData<T>(load: () => T | Promise<T>): AsyncData<T>
export declare function useLazyAsyncData<T>(key, load: () => T | Promise<T>, options?): AsyncData<T>
export declare function readBody<T>(event): Promise<T>
export declare function $fetch<T>(url, options?): Promise<T>

//- #components
export {}
