/** The folders of `web/features`, from the bottom up. */
export const WEB_FEATURES = [];
