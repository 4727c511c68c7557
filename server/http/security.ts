import type { RequestHandler } from 'express';
import helmet from 'helmet';

type Allowed = Partial<Record<'script' | 'style', string[]>>;

/**
 * Nothing from another origin, and nothing inline but what is allowed here. None of it may assume HTTPS, because a
 * class uses plain HTTP.
 */
export function securityHeaders({ script = [], style = [] }: Allowed): RequestHandler {
  const self = ["'self'"];
  const none = ["'none'"];
  const directives = {
    defaultSrc: none,
    scriptSrc: [...self, ...script],
    styleSrc: [...self, ...style],
    imgSrc: [...self, 'blob:', 'data:'],
    connectSrc: self,
    // The library that packs and unpacks a large workbook starts its workers from blobs.
    workerSrc: [...self, 'blob:'],
    manifestSrc: self,
    baseUri: self,
    formAction: self,
    frameAncestors: none,
  };
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
