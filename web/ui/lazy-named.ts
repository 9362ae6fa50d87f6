import { lazy, type ComponentType, type LazyExoticComponent } from 'react';

/** React's `lazy`, for a module that exports its component by name. */
export function lazyNamed<Name extends string, Props extends object>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => ({ default: (await load())[name] }));
}
