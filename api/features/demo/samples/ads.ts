import type { AdInput } from '@common/schemas/ads';

const targetUrl = 'https://example.com/';

export const SAMPLE_ADS: AdInput[] = [
  {
    title: 'Sample ad: a two-day course in loop tuning, on a real flow rig',
    position: 'sidebar',
    price: 15_000,
    targetUrl,
  },
  {
    title: 'Sample ad: repair and exchange of obsolete PLC modules',
    position: 'leaderboard',
    price: 40_000,
    targetUrl,
  },
  {
    title: 'Sample ad: DIN-rail switches with ring redundancy',
    position: 'inline',
    price: 24_950,
    targetUrl,
  },
  { title: 'Sample ad: last season’s trade fair', position: 'sidebar', isActive: false, targetUrl },
];
