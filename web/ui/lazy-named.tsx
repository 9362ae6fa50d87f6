import { CloudOff } from 'lucide-react';
import {
  lazy,
  Suspense,
  useEffect,
  useEffectEvent,
  useRef,
  type ComponentType,
  type LazyExoticComponent,
  type ReactElement,
} from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { toastError } from './toast';
import { useLoaded } from './use-loaded';

// React's `lazy` for components that are exported by name. If the code fails to load, only that
// component shows an error, and loading is retried. Plain `lazy` would throw, and never try again.

type Load<Name extends string, Props> = () => Promise<Record<Name, ComponentType<Props>>>;
type Lazy<Props> = LazyExoticComponent<ComponentType<Props>>;

interface FailureProps<Props> {
  failure: { error: unknown };
  retry: () => void;
  props: Props;
}

let reportStuck: (error: unknown) => void = () => undefined;

/** The listener hears when something that the person has just asked for fails to load twice. */
export function onStuck(listener: typeof reportStuck): void {
  reportStuck = listener;
}

function lazyOr<Name extends string, Props extends object>(
  name: Name,
  load: Load<Name, Props>,
  Failure: ComponentType<FailureProps<Props>>,
): Lazy<Props> {
  function Retried(props: Props): ReactElement | undefined {
    const { loaded, failure, retry } = useLoaded(load);
    const Part: ComponentType<Props> | undefined = loaded?.[name];
    if (Part) return <Part {...props} />;
    return failure && <Failure failure={failure} retry={retry} props={props} />;
  }
  return lazy(async () => ({
    default: await load().then(
      (module): ComponentType<Props> => module[name],
      () => Retried,
    ),
  }));
}

const ADVICE = 'Check the connection. What you have written is kept.';

function PartFailure({ failure, retry }: FailureProps<unknown>): ReactElement {
  const wasAsked = useRef(false);
  useEffect(() => {
    if (wasAsked.current) reportStuck(failure.error);
    wasAsked.current = false;
  }, [failure]);

  function tryAgain(): void {
    wasAsked.current = true;
    retry();
  }
  return (
    <div role="alert" className="rounded-md border">
      <EmptyState icon={CloudOff} title="This could not be loaded" description={ADVICE}>
        <Button onClick={tryAgain}>Try Again</Button>
      </EmptyState>
    </div>
  );
}

function PageFailure({ failure, retry }: FailureProps<unknown>): ReactElement {
  useEffect(() => reportStuck(failure.error), [failure]);
  return (
    <div role="alert" className="py-16">
      <EmptyState
        icon={CloudOff}
        title="This page could not be loaded"
        titleAs="h1"
        description={ADVICE}
      >
        <Button onClick={retry}>Try Again</Button>
      </EmptyState>
    </div>
  );
}

function DialogFailure({ failure, props }: FailureProps<{ onClose: () => void }>): null {
  const giveUp = useEffectEvent(() => {
    toastError('Check the connection and try again.', { title: 'This could not be opened' });
    reportStuck(failure.error);
    props.onClose();
  });
  useEffect(() => giveUp(), []);
  return null;
}

/** For a part of a page. A notice takes its place until it can be loaded. */
export function lazyNamed<Name extends string, Props extends object>(
  name: Name,
  load: Load<Name, Props>,
): Lazy<Props> {
  return lazyOr(name, load, PartFailure);
}

/** For a part that has a plainer form. That takes its place until it can be loaded. */
export function lazyWithStandIn<Name extends string, Props extends object>(
  name: Name,
  load: Load<Name, Props>,
  StandIn: ComponentType<NoInfer<Props>>,
): Lazy<Props> {
  return lazyOr<Name, Props>(name, load, ({ props }) => <StandIn {...props} />);
}

export function lazyPage<Name extends string>(name: Name, load: Load<Name, object>): Lazy<object> {
  return lazyOr(name, load, PageFailure);
}

/**
 * It needs no `Suspense` around it. A dialog that cannot be loaded says so and closes, rather than
 * open by itself much later.
 */
export function lazyDialog<Name extends string, Props extends { onClose: () => void }>(
  name: Name,
  load: Load<Name, Props>,
): (props: Props) => ReactElement {
  const Loaded: ComponentType<Props> = lazyOr<Name, Props>(name, load, DialogFailure);
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
