import {
  Bell,
  BookOpen,
  Bot,
  Briefcase,
  Bug,
  ChartLine,
  CircleQuestionMark,
  Cloud,
  Code,
  Cpu,
  Database,
  Droplet,
  Factory,
  Folder,
  FolderOpen,
  Gauge,
  GraduationCap,
  Layers,
  Lightbulb,
  Lock,
  Megaphone,
  MessagesSquare,
  Monitor,
  Network,
  Plug,
  Server,
  Settings,
  Shield,
  SlidersHorizontal,
  Thermometer,
  TriangleAlert,
  Users,
  Wifi,
  Workflow,
  Wrench,
  Zap,
  type LucideIcon,
} from 'lucide-react';

/** The icons that a section can have, by their Font Awesome names. */
export const SECTION_ICONS = new Map<string, LucideIcon>(
  Object.entries({
    industry: Factory,
    server: Server,
    microchip: Cpu,
    'network-wired': Network,
    'question-circle': CircleQuestionMark,
    folder: Folder,
    'folder-open': FolderOpen,
    database: Database,
    desktop: Monitor,
    'chart-line': ChartLine,
    'tachometer-alt': Gauge,
    'sliders-h': SlidersHorizontal,
    'project-diagram': Workflow,
    'layer-group': Layers,
    code: Code,
    cog: Settings,
    wrench: Wrench,
    bug: Bug,
    bolt: Zap,
    plug: Plug,
    wifi: Wifi,
    cloud: Cloud,
    robot: Bot,
    'thermometer-half': Thermometer,
    tint: Droplet,
    bell: Bell,
    'exclamation-triangle': TriangleAlert,
    'shield-alt': Shield,
    lock: Lock,
    comments: MessagesSquare,
    bullhorn: Megaphone,
    users: Users,
    book: BookOpen,
    'graduation-cap': GraduationCap,
    lightbulb: Lightbulb,
    briefcase: Briefcase,
  }),
);

/** Other names, of Font Awesome 4 to 6, for the same pictures. */
const ALIASES = new Map(
  Object.entries({
    'circle-question': 'question-circle',
    question: 'question-circle',
    'chart-bar': 'chart-line',
    'chart-area': 'chart-line',
    gauge: 'tachometer-alt',
    sliders: 'sliders-h',
    'diagram-project': 'project-diagram',
    sitemap: 'project-diagram',
    cogs: 'cog',
    gear: 'cog',
    gears: 'cog',
    tools: 'wrench',
    droplet: 'tint',
    'triangle-exclamation': 'exclamation-triangle',
    shield: 'shield-alt',
    'shield-halved': 'shield-alt',
    'user-shield': 'shield-alt',
    comment: 'comments',
  }),
);

const ICONS_BY_SECTION_NAME: [RegExp, LucideIcon][] = [
  [/ignition|aveva|wonderware/i, Factory],
  [/\bpi system|historian/i, Server],
  [/allen-bradley/i, Cpu],
  [/schneider electric/i, Network],
  [/general discussion/i, CircleQuestionMark],
];

export interface IconHolder {
  name: string;
  icon: string | null;
  parentId: number | null;
}

/** The section's own icon, such as `fas fa-industry`; failing that, one that suits its name. */
export function iconOf({ name, icon, parentId }: IconHolder): LucideIcon {
  const own = (icon ?? '')
    .split(/\s+/)
    .map((className) => className.replace(/^fa-/, ''))
    .map((iconName) => SECTION_ICONS.get(ALIASES.get(iconName) ?? iconName))
    .find(Boolean);
  if (own) return own;
  if (parentId !== null) return FolderOpen;
  return ICONS_BY_SECTION_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? Folder;
}
