//- @tanstack/react-query react-query
export interface UseQueryResult<T> { data: T }
interface Mutation<Run> {} // rules give its members

export declare function useQuery<T>(options, ...others): UseQueryResult<T>
export declare function useMutation(options, ...others): unknown
export declare function queryOptions<T>(options: T): T
export { useQuery as useSuspenseQuery }
