import { FeedPage } from '@web/pages/feed-page';
import { NotFoundPage } from '@web/pages/not-found-page';
import { SitePage } from '@web/pages/site-page';
import { lazyPage } from '@web/ui/lazy-named';
import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Frame } from './frame';
import { MembersOnly, ReadersOnly, StaffOnly } from './guards';

// The feed comes with the shell, which saves its first view a round trip.
const ThreadPage = lazyPage('ThreadPage', () => import('@web/pages/thread-page'));
const TagsPage = lazyPage('TagsPage', () => import('@web/pages/tags-page'));
const SolversPage = lazyPage('SolversPage', () => import('@web/pages/solvers-page'));
const LandingPage = lazyPage('LandingPage', () => import('@web/pages/landing-page'));
const AboutPage = lazyPage('AboutPage', () => import('@web/pages/about-page'));
const ContactPage = lazyPage('ContactPage', () => import('@web/pages/contact-page'));
const AdminPage = lazyPage('AdminPage', () => import('@web/pages/admin-page'));
const ProfilePage = lazyPage('ProfilePage', () => import('@web/pages/profile-page'));
const MemberPage = lazyPage('MemberPage', () => import('@web/pages/member-page'));
const SignInPage = lazyPage('SignInPage', () => import('@web/pages/sign-in-page'));
const SignUpPage = lazyPage('SignUpPage', () => import('@web/pages/sign-up-page'));
const SetupPage = lazyPage('SetupPage', () => import('@web/pages/setup-page'));
const ForgotPasswordPage = lazyPage(
  'ForgotPasswordPage',
  () => import('@web/pages/forgot-password-page'),
);
const ResetPasswordPage = lazyPage(
  'ResetPasswordPage',
  () => import('@web/pages/reset-password-page'),
);
const VerifyEmailPage = lazyPage('VerifyEmailPage', () => import('@web/pages/verify-email-page'));
const UnsubscribePage = lazyPage('UnsubscribePage', () => import('@web/pages/unsubscribe-page'));

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<Frame />}>
        <Route element={<ReadersOnly />}>
          <Route index element={<LandingPage />} />
          <Route path="landing" element={<LandingPage />} />
          <Route
            path="about"
            element={
              <SitePage name="about">
                <AboutPage />
              </SitePage>
            }
          />
          <Route
            path="contact"
            element={
              <SitePage name="contact">
                <ContactPage />
              </SitePage>
            }
          />
          <Route path="guidelines" element={<SitePage name="guidelines" />} />
          <Route path="home" element={<FeedPage />} />
          <Route path="tags" element={<TagsPage />} />
          <Route path="tags/:name" element={<FeedPage />} />
          <Route path="solvers" element={<SolversPage />} />
          <Route path="posts/:id" element={<ThreadPage />} />
          <Route path="users/:id" element={<MemberPage />} />
        </Route>
        <Route element={<MembersOnly />}>
          <Route path="profile/*" element={<ProfilePage />} />
          <Route element={<StaffOnly />}>
            <Route path="admin/*" element={<AdminPage />} />
          </Route>
        </Route>
        <Route path="terms" element={<SitePage name="terms" />} />
        <Route path="privacy" element={<SitePage name="privacy" />} />
        <Route path="sign-in" element={<SignInPage />} />
        <Route path="sign-up" element={<SignUpPage />} />
        <Route path="setup" element={<SetupPage />} />
        <Route path="forgot-password" element={<ForgotPasswordPage />} />
        <Route path="reset-password" element={<ResetPasswordPage />} />
        <Route path="verify-email" element={<VerifyEmailPage />} />
        <Route path="unsubscribe" element={<UnsubscribePage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
