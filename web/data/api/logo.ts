import { http } from '../http';
import { refreshSite } from '../site';

export function setLogo(imageUrl: string): Promise<void> {
  return http.put('/api/logo', { body: { imageUrl } }).then(refreshSite);
}

export function removeLogo(): Promise<void> {
  return http.delete('/api/logo').then(refreshSite);
}
